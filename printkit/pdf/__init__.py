"""Blocks into bytes. Knows paper and type, and nothing of games.

`render` is the way in. It works in three stages:

1. Measure: `layout` turns each block into strips, with the sizes in `metrics`.
2. Paginate: `pagination` shares the strips out among pages.
3. Paint: each strip draws itself with a `Pen`.

Lengths here are points, measured down from the top of the page. Whatever changes while a document is
made belongs to that document, so several can be made at once.
"""
