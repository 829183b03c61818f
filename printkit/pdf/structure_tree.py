"""A document's tags as PDF objects, and the metadata by which a file declares itself PDF/UA-1."""

from html import escape
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFObject, PDFObjectReference, PDFStream

from printkit.pdf.tags import Element, Mark, Tags

_METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" pdfuaid:part="1">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""


class _Written(PDFObject):
    """An object whose text is ready. reportlab's own dictionaries are too slow for a class's thousands."""

    text = ""

    def format(self, document: Any) -> bytes:
        return self.text.encode("ascii")


def text_string(text: str) -> str:
    """Any text as a PDF string, in which nothing needs escaping."""
    return f"<feff{text.encode('utf-16-be').hex()}>"


def add_structure(file: Any, tags: Tags, title: str) -> None:
    """Adds the tree to reportlab's document, once all its pages have been shown."""
    pages = []
    for number, page in enumerate(file.Pages.pages):
        page.__NoDefault__ = [*page.__NoDefault__, "StructParents", "Tabs"]
        page.StructParents, page.Tabs = number, PDFName("S")
        pages.append(_address(file, file.Reference(page)))
    tree = _Written()
    file.Catalog.StructTreeRoot = file.Reference(tree)
    addresses: dict[Element, str] = {}
    top = _write(file, tags.root, _address(file, file.Catalog.StructTreeRoot), pages, addresses)
    owners = (
        f"{number} [{' '.join(addresses[owner] for owner in on_page)}]"
        for number, on_page in enumerate(tags.owners[: len(pages)])
    )
    tree.text = f"<</Type/StructTreeRoot/K {top}/ParentTree<</Nums[{' '.join(owners)}]>>>>"
    file.Catalog.MarkInfo = PDFDictionary({"Marked": "true"})
    kind = PDFDictionary({"Type": PDFName("Metadata"), "Subtype": PDFName("XML")})
    metadata = PDFStream(kind, _METADATA.format(title=escape(title)).encode(), filters=[])
    file.Catalog.Metadata = file.Reference(metadata)


def _write(file: Any, element: Element, parent: str, pages: list[str], addresses: dict[Element, str]) -> str:
    """Writes an element and all that it holds, and gives what stands for it among its parent's children."""
    entries = f"/S/{element.role}/P {parent}"
    if element.attributes:
        entries += f"/A<<{element.attributes}>>"
    if element.words:
        entries += f"/Alt{text_string(element.words)}"
    if not element.children:
        return f"<<{entries}>>"  # nothing points to an empty cell, so it needs no object of its own
    written = _Written()
    address = addresses[element] = _address(file, file.Reference(written))
    children = []
    page = None
    for child in element.children:
        if isinstance(child, Mark):
            page = page or pages[child.page]
            children.append(str(child.number))
        else:
            children.append(_write(file, child, address, pages, addresses))
    # An element that has marks of its own is never split over pages.
    if page:
        entries += f"/Pg {page}"
    written.text = f"<<{entries}/K[{' '.join(children)}]>>"
    return address


def _address(file: Any, reference: PDFObjectReference) -> str:
    return "{} {} R".format(*file.idToObjectNumberAndVersion[reference.name])
