#!/usr/bin/env python3
"""Cuts the game's three fonts down to the characters that it shows.

Needs fontTools (pip install fonttools), and Debian's fonts-inter and fonts-noto-cjk.
"""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

HERE = Path(__file__).resolve().parent
SYSTEM_FONTS = Path("/usr/share/fonts")
SIMPLIFIED_CHINESE = 2  # Its place in the Noto collection.

# Accented letters are for players' own names; the signs are used by the code itself.
LATIN = {chr(code) for code in [*range(0x20, 0x7F), *range(0xC0, 0x100)]} | set("·…□✓‘’“”–—¡¿")


def cut(source: TTFont, characters: set[str], units: int, name: str) -> None:
    """Writes only outlines and widths, on a coarser grid, which compresses far better."""
    sources = {code: glyph for code, glyph in source.getBestCmap().items() if chr(code) in characters}
    names = {code: f"g{index}" for index, code in enumerate(sorted(sources))}
    order = [".notdef", *names.values()]
    glyphs = source.getGlyphSet()
    scale = units / source["head"].unitsPerEm
    outlines, metrics = {}, {}
    for new, old in zip(order, [".notdef", *(sources[code] for code in names)]):
        pen = T2CharStringPen(None, glyphs)
        glyphs[old].draw(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
        outlines[new], metrics[new] = pen.getCharString(), (round(glyphs[old].width * scale), 0)

    # The Open Font License asks that a changed font go by another name.
    family = f"Gridforge-{name}"
    font = FontBuilder(units, isTTF=False)
    font.setupGlyphOrder(order)
    font.setupCharacterMap(names)
    font.setupCFF(family, {}, outlines, {})
    font.setupHorizontalMetrics(metrics)
    font.setupHorizontalHeader(ascent=units, descent=-units // 4)
    font.setupNameTable({"familyName": family, "styleName": "Regular", "copyright": source["name"].getDebugName(0)})
    font.setupOS2()
    font.setupPost()
    font.updateHead(created=source["head"].created, modified=source["head"].created)
    font.font.recalcTimestamp = False
    font.save(HERE / f"{name}.otf")


def find(name: str, number: int = -1) -> TTFont:
    return TTFont(next(SYSTEM_FONTS.rglob(name)), fontNumber=number)


def main() -> None:
    shown = {character for table in (HERE.parent / "text").glob("*.tsv") for character in table.read_text("utf-8")}
    han = {character for character in shown if character >= "\u2e80"}
    cut(find("Inter-Medium.otf"), LATIN | shown - han, 512, "latin")
    cut(find("Inter-SemiBold.otf"), LATIN | shown - han, 512, "latin-bold")
    cut(find("NotoSansCJK-Regular.ttc", SIMPLIFIED_CHINESE), han, 160, "han")


if __name__ == "__main__":
    main()
