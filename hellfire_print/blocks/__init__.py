"""What is on a page and what it means, with nothing yet measured or placed.

The classes are also the template vocabulary. Each field is an attribute of the class's tag,
except `content`, which is what stands between the tags.

To add a block, write a class that extends `Block` in any file of this folder, write the
function that lays it out, and name both in a table in `render/pdf/layout/blocks.py`.
"""
