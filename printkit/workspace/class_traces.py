"""Which handouts and records come from a class, when other classes may share pupils with it."""

from dataclasses import dataclass
from pathlib import Path

from printkit.files import is_file, is_inside
from printkit.folder.entries import ClassIdentity, Entry
from printkit.handouts.options import ScoreSheetOptions
from printkit.roster.attendance import Attendance
from printkit.roster.edits import Fingerprint, unnumbered


@dataclass(frozen=True)
class ClassTraces:
    own: Attendance
    others: tuple[Attendance, ...]
    root: Path  # the workspace's folder

    def has_names_in(self, entry: Entry) -> bool:
        """A score sheet's players were typed, so it counts only if no other class has the name."""
        if isinstance(entry.options, ScoreSheetOptions):
            only_here = _names(self.own).difference(*map(_names, self.others))
            return any(player.casefold() in only_here for player in entry.options.players)
        return entry.own_class is not None and self.is_recorded_as(entry.own_class)

    def is_recorded_as(self, recorded: ClassIdentity) -> bool:
        return self._class_meant(recorded) is self.own

    def _class_meant(self, recorded: ClassIdentity) -> Attendance | None:
        """A list may have been renamed by hand, and its old name reused. Then only its pupils can say."""
        if not (recorded.file and is_inside(recorded.file, self.root)):
            return None
        classes, seen = (self.own, *self.others), recorded.fingerprint
        by_file = None
        if is_file(recorded.file):
            with_file = (each for each in classes if each.file and each.file.samefile(recorded.file))
            by_file = next(with_file, None)
            if by_file is None or seen.count_shared(Fingerprint.of(by_file)):
                return by_file
        alike = [each for each in classes if seen.is_same_class(Fingerprint.of(each))]
        return max(alike, key=lambda each: seen.count_shared(Fingerprint.of(each)), default=by_file)


def _names(pupils: Attendance) -> set[str]:
    return {unnumbered(pupil).casefold() for pupil in pupils.pupils}
