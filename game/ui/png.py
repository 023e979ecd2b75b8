"""A sprite as a PNG file. `pygame.image.save` would hold every other thread up for a third of a second."""

import struct
import zlib

import pygame

from game.ui.sprite import Sprite


def png_of(sprite: Sprite) -> bytes:
    pixels, stride = pygame.image.tobytes(sprite.surface, "RGB"), 3 * sprite.width
    lines = b"".join(b"\0" + pixels[at : at + stride] for at in range(0, len(pixels), stride))
    header = struct.pack(">2I5B", sprite.width, sprite.height, 8, 2, 0, 0, 0)  # 8-bit RGB
    chunks = b"IHDR" + header, b"IDAT" + zlib.compress(lines), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
