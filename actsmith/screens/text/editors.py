"""Qt's text editor, dressed as a page, a notepad or a code pane, and filled with a document."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.styles import get_style_by_name
from pygments.token import Token
from qtpy.QtCore import Qt
from qtpy.QtGui import (
    QColor,
    QFont,
    QPalette,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextListFormat,
    qGray,
)
from qtpy.QtWidgets import QFrame, QTextEdit

from actsmith.screens.frames.frame import Frame
from actsmith.screens.frames.look import mix
from actsmith.screens.qt.app import load_font, qfont
from actsmith.screens.text.document import Document, Span

MARKS = ("underlined", "yellow", "red", "struck")
_LEAST_CONTRAST = 90


@dataclass(frozen=True)
class Typography:
    family: str
    size: int
    ink: str
    heading_ink: str = ""  # empty where the editor has one style only
    line_height: int = 100  # per cent
    spacing: int = 0  # between paragraphs
    justified: bool = False
    centred_title: bool = False


class Editor(QTextEdit):
    def __init__(self, frame: Frame, type_: Typography, paper: str, surround: str) -> None:
        super().__init__()
        frame.fill(self)
        load_font(frame.context.fonts, type_.family)
        frame.context.provenance["font"] = type_.family
        self.type, self.paper = type_, paper
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAcceptRichText(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        palette, role = self.palette(), QPalette.ColorRole
        palette.setColor(role.Base, QColor(paper))
        palette.setColor(role.Window, QColor(surround))
        palette.setColor(role.Text, QColor(type_.ink))
        palette.setColor(role.Highlight, QColor(mix(paper, "#2f7fe0", 0.45)))
        palette.setColor(role.HighlightedText, QColor(type_.ink))
        self.setPalette(palette)
        self.setAutoFillBackground(True)
        self.document().setDefaultFont(_format(type_.family, type_.size, type_.ink).font())

    def set_margins(self, left: int, top: int, right: int) -> None:
        """The room around the paper, for a gutter, a ruler or the desk."""
        self.setViewportMargins(left, top, right, 0)

    def set_padding(self, across: int, top: int) -> None:
        root = self.document().rootFrame()
        style = root.frameFormat()
        style.setLeftMargin(across)
        style.setRightMargin(across)
        style.setTopMargin(top)
        root.setFrameFormat(style)

    def write_prose(self, document: Document) -> None:
        type_, cursor, bullets = self.type, QTextCursor(self.document()), None
        cursor.beginEditBlock()
        for number, paragraph in enumerate(document.paragraphs):
            style = paragraph.style if type_.heading_ink else "body"
            grown = {"title": 1.7, "heading": 1.25}.get(style, 1)
            ink = type_.heading_ink if grown > 1 else type_.ink
            letters = _format(type_.family, round(type_.size * grown), ink, grown > 1)
            if number:
                cursor.insertBlock()
            cursor.setBlockFormat(self._block_format(style))
            cursor.setBlockCharFormat(letters)
            if style == "bullet":
                bullets = bullets or cursor.createList(QTextListFormat.Style.ListDisc)
                bullets.add(cursor.block())
            cursor.insertText(paragraph.text, letters)
        cursor.endEditBlock()

    def write_code(self, document: Document, theme: str) -> None:
        type_, cursor = self.type, QTextCursor(self.document())
        cursor.beginEditBlock()
        cursor.setBlockFormat(self._block_format("body"))
        for _, token, text in _lexer(document.lexer).get_tokens_unprocessed(document.text):
            ink = _token_ink(theme, token) or type_.ink
            cursor.insertText(text, _format(type_.family, type_.size, ink))
        cursor.endEditBlock()

    def mark(self, marks: Mapping[str, Span]) -> None:
        for look, span in marks.items():
            letters = QTextCharFormat()
            letters.setFontUnderline(look == "underlined")
            letters.setFontStrikeOut(look == "struck")
            if look == "yellow":
                letters.setBackground(QColor("#fff200"))
            if look in ("yellow", "red"):
                letters.setForeground(QColor("#e01b1b" if look == "red" else "#000000"))
            cursor = QTextCursor(self.document())
            cursor.setPosition(span.start)
            cursor.setPosition(span.end, QTextCursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(letters)

    def _block_format(self, style: str) -> QTextBlockFormat:
        block, type_ = QTextBlockFormat(), self.type
        proportional = QTextBlockFormat.LineHeightTypes.ProportionalHeight
        block.setLineHeight(type_.line_height, getattr(proportional, "value", proportional))
        block.setBottomMargin(type_.spacing // 3 if style == "bullet" else type_.spacing)
        block.setTopMargin(type_.spacing * 1.4 if style == "heading" else 0)
        if style == "title" and type_.centred_title:
            block.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        elif style == "body" and type_.justified:
            block.setAlignment(Qt.AlignmentFlag.AlignJustify)
        return block


@lru_cache(maxsize=256)
def _format(family: str, size: int, ink: str, bold: bool = False) -> QTextCharFormat:
    font = qfont(family, size, bold=bold)
    # A ligature would hide the boundary between its letters.
    font.setStyleStrategy(QFont.StyleStrategy.PreferNoShaping)
    letters = QTextCharFormat()
    letters.setFont(font)
    letters.setForeground(QColor(ink))
    return letters


@cache
def _lexer(name: str) -> Lexer:
    return get_lexer_by_name(name)


@cache
def _token_ink(theme: str, token: Any) -> str:
    style = get_style_by_name(theme)
    while not style.styles_token(token):
        token = token.parent
    colour = style.style_for_token(token)["color"]
    if not colour or token in Token.Error:
        return ""
    # Some themes fade their comments too far for single letters to be told apart.
    ink, paper = f"#{colour}", qGray(QColor(style.background_color).rgb())
    faint = abs(qGray(QColor(ink).rgb()) - paper) < _LEAST_CONTRAST
    return mix(ink, "#ffffff" if paper < 128 else "#000000", 0.25) if faint else ink
