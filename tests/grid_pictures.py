"""Pictures of grids in many styles, with their true meshes."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from vision.lattice import Lattice
from vision.page import Page
from vision.view import view_of

OVERSAMPLING = 2
RULED = ("solid", "pale", "dashed", "dotted", "frameless", "regions", "cages", "colours", "shaded", "kakuro")
STYLES = (*RULED, "irregular", "hole", "open", "loop", "tiles", "dots", "boxes", "letters")


@dataclass(frozen=True)
class Picture:
    image: np.ndarray
    mesh: np.ndarray

    @property
    def page(self):
        return Page(1, np.ascontiguousarray(self.image), "picture")

    @property
    def view(self):
        return view_of(self.page, Lattice(self.mesh))

    @property
    def pitch(self):
        return float(np.linalg.norm(np.diff(self.mesh, axis=1), axis=2).mean())

    def error(self, lattice):
        """The worst distance from a true corner, in cells."""
        return float(np.linalg.norm(lattice.mesh - self.mesh, axis=2).max()) / self.pitch

    def inverted(self):
        return replace(self, image=255 - self.image)

    def faded(self, share):
        return replace(self, image=(255 - (255 - self.image) * share).astype(np.uint8))

    def shadowed(self, seed=0, depth=0.5):
        """With the sharp edge of a shadow across the grid."""
        rng = np.random.default_rng(seed)
        (x, y), angle = self.mesh.mean(axis=(0, 1)) + rng.uniform(-2, 2, 2) * self.pitch, rng.uniform(0, 2 * np.pi)
        ys, xs = np.indices(self.image.shape[:2], np.float32)
        beyond = np.clip(((xs - x) * np.cos(angle) + (ys - y) * np.sin(angle)) / 3, 0, 1)
        return replace(self, image=(self.image * (1 - depth * beyond[..., None])).astype(np.uint8))

    def cropped(self, top=0.0, left=0.0, bottom=0.0, right=0.0):
        """With each side so many cells outside the grid; negative numbers cut into it."""
        x0, y0 = np.maximum(np.rint(self.mesh[0, 0] - np.array([left, top]) * self.pitch), 0).astype(int)
        x1, y1 = np.rint(self.mesh[-1, -1] + np.array([right, bottom]) * self.pitch).astype(int) + 1
        return Picture(self.image[y0:y1, x0:x1], self.mesh - (x0, y0))

    def beside(self, other):
        height = max(len(self.image), len(other.image))
        parts = [np.pad(each.image, ((0, height - len(each.image)), (0, 0), (0, 0)), "edge") for each in (self, other)]
        return replace(self, image=np.hstack(parts))

    def photographed(self, seed=0, angle=0.0, tilt=0.06, curl=0.0, blur=0.9, noise=4.0):
        """`curl` lifts and squeezes the left of the page, as at a book's spine."""
        rng = np.random.default_rng(seed)
        size = np.array(self.image.shape[1::-1], np.float32)
        corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32) * size
        cos, sin = np.cos(np.radians(angle)), np.sin(np.radians(angle))
        seen = (corners + rng.uniform(-tilt, tilt, (4, 2)) * size.min()) @ np.array([(cos, sin), (-sin, cos)])
        seen = (seen - seen.min(axis=0) + 15).astype(np.float32)
        width, height = (seen.max(axis=0) + 15).astype(int)
        camera = cv2.getPerspectiveTransform(corners, seen)

        def bend(points):
            lift = curl * np.exp(-3.5 * np.clip(points[..., :1] / size[0], -0.1, 1))
            return (lift * np.concatenate([0.8 * size[0] + 0 * lift, 1.2 * size[1] - points[..., 1:]], -1)).astype("f")

        pixels = np.dstack(np.meshgrid(np.arange(width), np.arange(height))).astype(np.float32)
        where = cv2.perspectiveTransform(pixels, np.linalg.inv(camera))
        image = cv2.remap(self.image, where - bend(where), None, cv2.INTER_LINEAR, borderValue=(70, 90, 120))
        bent = self.mesh.astype(np.float32)
        for _ in range(30):
            bent = self.mesh.astype(np.float32) + bend(bent)
        across = pixels @ rng.uniform(-1, 1, 2).astype(np.float32)
        light = 0.7 + 0.17 * np.tanh((across - across.mean()) / across.std() * 2)
        lit = cv2.GaussianBlur((image * np.float32(0.85) + 30) * light[..., None], (0, 0), blur)
        lit += rng.standard_normal((height, width, 1), np.float32) * noise
        photo = cv2.imdecode(cv2.imencode(".jpg", np.clip(lit, 0, 255).astype(np.uint8), [1, 75])[1], cv2.IMREAD_COLOR)
        return Picture(photo, cv2.perspectiveTransform(bent, camera))


class Sheet:
    """Draws at places given in cells."""

    def __init__(self, rows, cols, pitch, margin=1.5):
        self.rows, self.cols, self.pitch, self.margin = rows, cols, pitch * OVERSAMPLING, margin
        size = [round((count + 2 * margin) * pitch) * OVERSAMPLING for count in (rows, cols)]
        self.image = np.full((*size, 3), 255, np.uint8)

    def at(self, y, x):
        return round((x + self.margin) * self.pitch), round((y + self.margin) * self.pitch)

    def fill(self, top, left, bottom, right, colour=0):
        (x0, y0), (x1, y1) = self.at(top, left), self.at(bottom, right)
        self.image[y0 : max(y1, y0 + 1), x0 : max(x1, x0 + 1)] = colour

    def line(self, y0, x0, y1, x1, width=0.025, colour=0, dashes=0, duty=0.55):
        """Level or upright, with so many dashes a cell."""
        half, count = max(width, 1.5 / self.pitch) / 2, round(dashes * (y1 - y0 + x1 - x0))
        if not dashes:
            self.fill(y0 - half, x0 - half, y1 + half, x1 + half, colour)
        for index in range(count):
            (a, c), (b, d) = (
                (y0 + (y1 - y0) * share / count, x0 + (x1 - x0) * share / count) for share in (index, index + duty)
            )
            dy, dx = half * (y0 == y1), half * (x0 == x1)
            self.fill(a - dy, c - dx, b + dy, d + dx, colour)

    def box(self, top, left, bottom, right, **how):
        for ends in ((top, left, top, right), (bottom, left, bottom, right)):
            self.line(*ends, **how)
        for ends in ((top, left, bottom, left), (top, right, bottom, right)):
            self.line(*ends, **how)

    def rule(self, first=0, **how):
        for row in range(first, self.rows + 1 - first):
            self.line(row, 0, row, self.cols, **how)
        for col in range(first, self.cols + 1 - first):
            self.line(0, col, self.rows, col, **how)

    def borders(self, regions, **how):
        """Between cells of different regions. Outside the grid is region -1."""
        padded = np.pad(regions, 1, constant_values=-1)
        for row, col in np.argwhere(padded[1:, 1:-1] != padded[:-1, 1:-1]):
            self.line(row, col, row, col + 1, **how)
        for row, col in np.argwhere(padded[1:-1, 1:] != padded[1:-1, :-1]):
            self.line(row, col, row + 1, col, **how)

    def disc(self, y, x, radius, colour=(0, 0, 0)):
        cv2.circle(self.image, self.at(y, x), round(radius * self.pitch), colour, -1)

    def text(self, y, x, text, height=0.5, colour=(0, 0, 0)):
        scale, weight = height * self.pitch / 22, max(round(height * self.pitch / 10), 1)
        (width, tall), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, scale, weight)
        left, middle = self.at(y, x)
        cv2.putText(self.image, text, (left - width // 2, middle + tall * 2 // 5), 0, scale, colour, weight)

    def circled(self, y, x, text, radius=0.3, solid=False):
        self.disc(y, x, radius)
        if not solid:
            self.disc(y, x, radius - 0.04, (255, 255, 255))
        self.text(y, x, text, radius, (255, 255, 255) if solid else (0, 0, 0))

    def picture(self):
        image = cv2.resize(self.image, None, fx=1 / OVERSAMPLING, fy=1 / OVERSAMPLING, interpolation=cv2.INTER_AREA)
        places = np.dstack(np.meshgrid(np.arange(self.cols + 1), np.arange(self.rows + 1)))
        return Picture(image, ((places + self.margin) * self.pitch / OVERSAMPLING - 0.5).astype(np.float32))


def drawn(style, rows=7, cols=7, pitch=36, seed=0):
    rng = np.random.default_rng(seed)
    sheet = Sheet(rows, cols, pitch)
    free = np.ones((rows, cols), bool)
    clues = rng.random((rows, cols)) < 0.3
    if style in ("solid", "pale", "dashed", "dotted", "frameless", "open", "loop", "hole"):
        _draw_plain(sheet, style, rng, free, clues)
    elif style in ("regions", "cages", "colours", "irregular"):
        _draw_regions(sheet, style, rng, free)
    elif style in ("shaded", "kakuro"):
        _draw_black(sheet, style, rng, free)
    elif style == "dots":
        for row, col in np.ndindex(rows + 1, cols + 1):
            sheet.disc(row, col, 0.08)
    elif style == "letters":
        clues[:] = True
    else:
        gap = rng.uniform(0.15, 0.24) if style == "boxes" else 0.04
        sheet.fill(-1, -1, rows + 1, cols + 1, 255 if style == "boxes" else 170)
        for row, col in np.ndindex(rows, cols):
            sheet.fill(row + gap, col + gap, row + 1 - gap, col + 1 - gap, 255)
            if style == "boxes":
                sheet.box(row + gap, col + gap, row + 1 - gap, col + 1 - gap)
                sheet.text(row + 0.5, col, "<" * int(col > 0 and rng.random() < 0.25), 0.25)
    alphabet = list("ABCDEFGHIJKLMNOPRSTUWXYZ" if style in ("letters", "hole") else "123456789")
    for row, col in np.argwhere(clues & free):
        sheet.text(row + 0.5, col + 0.5, rng.choice(alphabet), 0.3 if style == "boxes" else 0.5)
    return sheet.picture()


def dotted(radius, side=7, pitch=36, square=False, seed=0):
    """Dots of any size at the corners, and numbers in some cells."""
    rng, sheet = np.random.default_rng(seed), Sheet(side, side, pitch)
    for row, col in np.ndindex(side + 1, side + 1):
        if square:
            sheet.fill(row - radius, col - radius, row + radius, col + radius)
        else:
            sheet.disc(row, col, radius)
    for row, col in np.argwhere(rng.random((side, side)) < 0.45):
        sheet.text(row + 0.5, col + 0.5, str(rng.integers(4)))
    return sheet.picture()


def blocked(side=10, block=2, pitch=36, seed=0, colour=170):
    """Pale dashes under heavy borders, most of which run along every second or third line."""
    rng, sheet = np.random.default_rng(seed), Sheet(side, side, pitch)
    sheet.rule(dashes=5, colour=colour, width=0.015)
    regions = np.kron(np.arange((side // block) ** 2).reshape(side // block, -1), np.ones((block, block), int))
    regions[rng.random(regions.shape) < 0.03] = 99
    sheet.borders(regions, width=0.1)
    return sheet.picture()


def islands(rows=9, cols=9, pitch=36, seed=0, radius=0.42, share=0.3, solid=False):
    """Circled numbers, with some in every outer row and column."""
    rng, sheet = np.random.default_rng(seed), Sheet(rows, cols, pitch)
    there = rng.random((rows, cols)) < share
    there[[0, 0, -1, -1], [0, -1, 0, -1]] = True
    for row, col in np.argwhere(there):
        sheet.circled(row + 0.5, col + 0.5, str(rng.integers(1, 9)), radius, solid)
    return sheet.picture()


def _draw_plain(sheet, style, rng, free, clues):
    rows, cols = free.shape
    dashed = {"dashes": int(rng.integers(3, 7)), "colour": int(rng.integers(0, 150))}
    how = {"pale": {"colour": 200}, "dotted": {"dashes": 8, "duty": 0.3, "width": 0.035}}
    how |= {"dashed": dashed, "frameless": dashed, "loop": dashed, "open": {"first": 1}}
    sheet.rule(**how.get(style, {}))
    if style not in ("frameless", "open", "loop"):
        sheet.box(0, 0, rows, cols, width=0.08)
    if style == "loop":
        free[:] = False
        for inset in range(0, min(rows, cols) // 2, 2):
            sheet.box(inset + 0.5, inset + 0.5, rows - inset - 0.5, cols - inset - 0.5, width=0.13)
    if style == "hole":
        clues[:] = True
        top, left = max(rows // 3, 1), max(cols // 3, 1)
        free[top:-top, left:-left] = False
        sheet.fill(top - 0.05, left - 0.05, rows - top + 0.05, cols - left + 0.05, 255)
        sheet.box(top, left, rows - top, cols - left, dashes=6, width=0.05)


def _draw_regions(sheet, style, rng, free):
    rows, cols = free.shape
    regions = np.arange(rows * cols).reshape(rows, cols)
    for row, col in np.ndindex(rows, cols):
        neighbours = [regions[row - 1, col]] * (row > 0) + [regions[row, col - 1]] * (col > 0)
        if neighbours and rng.random() < 0.6:
            regions[row, col] = rng.choice(neighbours)
    if style == "colours":
        free[:] = False
        palette = rng.integers(70, 250, (rows * cols, 3))
        for row, col in np.ndindex(rows, cols):
            sheet.fill(row, col, row + 1, col + 1, palette[regions[row, col]])
    elif style == "irregular":
        free[: rows // 3, : cols // 3] = free[-1, -1] = False
        sheet.borders(np.where(free, np.arange(rows * cols).reshape(rows, cols), -1), colour=120)
        sheet.borders(np.where(free, 0, -1), width=0.08)
    else:
        if style == "regions":
            sheet.rule(colour=160, width=0.015)
        sheet.borders(regions, width=0.09 if style == "regions" else 0.03)


def _draw_black(sheet, style, rng, free):
    rows, cols = free.shape
    free &= rng.random((rows, cols)) > (0.55 if style == "shaded" else 0.2)
    if style == "kakuro":
        free[0] = free[:, 0] = free[:3, :2] = free[-2:, -1:] = False
    sheet.rule()
    for row, col in np.argwhere(~free):
        sheet.fill(row, col, row + 1, col + 1)
        if style == "kakuro" and rng.random() < 0.7:
            cv2.line(sheet.image, sheet.at(row, col), sheet.at(row + 1, col + 1), (255, 255, 255), 2)
            sheet.text(row + 0.3, col + 0.7, "12", 0.25, (255, 255, 255))
