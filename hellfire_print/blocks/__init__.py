"""What documents/ hands to pdf/: a document's content, with nothing yet measured or placed.

The classes are also the template vocabulary. Each field is an attribute of the class's tag,
except `content`, which is what stands between the tags.
"""
