"""Small booklets for tests, set in points from the top left of an A4 page."""

from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from parsers.booklet import PageText, outline
from vision.intake import open_document
from vision.lines import lines_of
from vision.page import Box

WIDTH, HEIGHT = 595, 842
RULES = (
    "Shade some of the empty cells in the grid so that all the shaded cells form one connected wall, "
    "which holds no block of two by two. Each number tells the size of the white island that it lies in, "
    "and the islands do not touch each other along their edges."
)


class Typesetter:
    def __init__(self, path, font="Helvetica", bold="Helvetica-Bold", **options):
        self.path, self.font, self.bold = path, font, bold
        self.canvas = Canvas(str(path), (WIDTH, HEIGHT), invariant=True, **options)
        self.grids = [[]]

    def text(self, x, y, text, size=10, font=None, colour=(0, 0, 0)):
        self.canvas.setFont(font or self.font, size)
        self.canvas.setFillColorRGB(*colour)
        self.canvas.drawString(x, HEIGHT - y, text)

    def heading(self, x, y, text, size=14, **style):
        self.text(x, y, text, size, self.bold, **style)

    def prose(self, x, y, text=RULES, width=500):
        """Returns the y of the next line."""
        for line in simpleSplit(text, self.font, 10, width):
            self.text(x, y, line)
            y += 13
        return y

    def section(self, x, y, heading, rules=RULES, width=500):
        self.heading(x, y, heading)
        return self.prose(x, y + 20, rules, width)

    def fill(self, x, y, width, height, colour):
        self.canvas.setFillColorRGB(*colour)
        self.canvas.rect(x, HEIGHT - y - height, width, height, stroke=0, fill=1)

    def grid(self, x, y, side=5, cell=22, digits=""):
        self.canvas.grid([x + i * cell for i in range(side + 1)], [HEIGHT - y - i * cell for i in range(side + 1)])
        for at, digit in enumerate(digits):
            self.text(x + (at % side + 0.32) * cell, y + (at // side + 0.73) * cell, digit, 0.65 * cell)
        self.grids[-1].append(Box(x, y, x + side * cell, y + side * cell))

    def next_page(self):
        self.canvas.showPage()
        self.grids.append([])

    def save(self):
        self.canvas.save()
        return self.path

    def picture(self):
        with open_document(self.save()) as document:
            return document.page(1).image

    def texts(self):
        """Each page's text layer, with the grids where they were drawn."""
        texts = []
        with open_document(self.save()) as document:
            for number, grids in enumerate(self.grids, 1):
                page = document.page(number, zoom=0.5)
                height, width = page.image.shape[:2]
                boxes = tuple(Box(*(side * width / WIDTH for side in grid)) for grid in grids)
                texts.append(PageText(number, width, height, lines_of(page.words), boxes))
        return texts

    def outline(self):
        return outline(self.texts())


def by_grid(booklet, describe=lambda spot: (spot.section and spot.section.genre, spot.label)):
    """What is said of each grid, in the order in which they were drawn."""
    return [
        describe(spot)
        for page in sorted(booklet.spots)
        for spot in sorted((spot for spot in booklet.spots[page] if spot.grid is not None), key=lambda spot: spot.grid)
    ]
