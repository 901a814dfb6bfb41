"""Draws docs/pictures/ from the sample games."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

DOCS = Path(__file__).parent
WIDTH, GAP, BACKDROP = 1500, 14, "#d9d4cc"
PICTURES = {
    "overview": [("sheets/miss-clancy", 1), ("rule-cards", 1), ("v5/sheets/*", 1)],
    "sheet": [("sheets/ines-quinones", 1), ("sheets/ines-quinones", 2)],
    "handout": [("handout", 1), ("handout", 2)],
    "rule-cards": [("rule-cards", 3), ("rule-cards", 4)],
    "packet": [("packets/ines-quinones", 1), ("packets/ines-quinones", 7)],
    "story": [("packets/ines-quinones", "What You Know"), ("sheets/ines-quinones", "Should Have")],
    "screen": [("narrator/screen", 1), ("narrator/screen", 2)],
    "narrator": [("narrator/roster", 1), ("narrator/checklist", 1)],
    "book": [("narrator/book", 1), ("narrator/book", 2)],
    "book-map": [("narrator/book", "A solid line"), ("narrator/book", "Strongest")],
    "npcs": [("narrator/npcs", 1), ("narrator/npcs", 2), ("v5/narrator/npcs", 1)],
    "badges": [("badges", 1), ("booklets/sheets/miss-clancy", 2)],
    "v5": [("v5/sheets/*", 1), ("v5/rule-cards", 1)],
}


def page_of(file, which):
    """The page of that number, or the first that holds those words."""
    pdf = pypdfium2.PdfDocument(file.read_bytes())
    if isinstance(which, int):
        return pdf[which - 1]
    return next(page for page in pdf if which in page.get_textpage().get_text_range())


def side_by_side(pages):
    scale = (WIDTH - GAP * (len(pages) + 1)) / sum(page.get_width() for page in pages)
    images = [page.render(scale).to_pil() for page in pages]
    picture = Image.new("RGB", (WIDTH, max(each.height for each in images) + 2 * GAP), BACKDROP)
    left = GAP
    for image in images:
        picture.paste(image, (left, (picture.height - image.height) // 2))
        left += image.width + GAP
    return picture.quantize(64, Image.Quantize.FASTOCTREE)


def main(output):
    for arguments in (["build", "-o", output], ["sheets", "--booklet", "-o", output / "booklets"]):
        subprocess.run(
            [sys.executable, "-m", "hellfire_print", *arguments], cwd=DOCS.parent, check=True
        )
    (DOCS / "pictures").mkdir(exist_ok=True)
    for name, places in PICTURES.items():
        pages = [page_of(min(output.glob(f"{file}.pdf")), which) for file, which in places]
        side_by_side(pages).save(DOCS / "pictures" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
