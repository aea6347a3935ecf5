"""Packs the photos of manifest.json.gz into tar pieces: pack.py CLONES OUT.

CLONES holds each repository as OWNER+NAME/repo. Needs Pillow and git.
"""

import gzip
import io
import json
import subprocess
import sys
import tarfile
from pathlib import Path

from PIL import Image, ImageOps

QUALITY = 80
PIECE_BYTES = 43_000_000  # Training decodes one piece at a time.


class Clone:
    def __init__(self, clones: Path, repository: str) -> None:
        folder = clones / repository.replace('/', '+') / 'repo'
        self.git = ['git', '--git-dir', str(folder / '.git' if (folder / '.git').is_dir() else folder)]
        self.reader = subprocess.Popen([*self.git, 'cat-file', '--batch'], stdin=-1, stdout=-1)

    def run(self, *words: str) -> str:
        return subprocess.check_output([*self.git, *words], text=True)

    def blobs(self, commit: str, folder: str) -> dict[str, str]:
        """The id of each file under the folder, by its path there."""
        rows = self.run('ls-tree', '-rz', f'{commit}:{folder}').split('\0')[:-1]
        return {path: about.split()[2] for about, path in (row.split('\t', 1) for row in rows)}

    def read(self, blob: str) -> bytes:
        self.reader.stdin.write(f'{blob}\n'.encode())
        self.reader.stdin.flush()
        header = self.reader.stdout.readline().split()
        if header[-1] == b'missing':
            raise FileNotFoundError(f'{self.git[-1]} lacks {blob}')
        return self.reader.stdout.read(int(header[2]) + 1)[:-1]


def encode(clone: Clone, blob: str, side: int) -> bytes:
    """An upright colour JPEG with no metadata, whose longer side is at most `side` pixels."""
    photo = ImageOps.exif_transpose(Image.open(io.BytesIO(clone.read(blob)))).convert('RGB')
    photo.thumbnail((side, side), Image.BICUBIC)
    photo.info.clear()
    out = io.BytesIO()
    photo.save(out, 'JPEG', quality=QUALITY, optimize=True)
    return out.getvalue()


def member_name(source: dict, number: int) -> str:
    return f"{source['kind']}/{source['name']}/{number:05}.jpg"


def pack(manifest: dict, clones: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    piece, count = None, 0
    for source in manifest['sources']:
        clone = Clone(clones, source['repository'])
        blobs = clone.blobs(source['commit'], source['folder'])
        for number, file in enumerate(source['files']):
            photo = encode(clone, blobs[file], source['side'])
            if not piece or piece.offset + len(photo) > PIECE_BYTES:
                if piece:
                    piece.close()
                piece = tarfile.open(out / f'piece-{count:02}.tar', 'w', format=tarfile.USTAR_FORMAT)
                count += 1
            member = tarfile.TarInfo(member_name(source, number))
            member.size = len(photo)
            piece.addfile(member, io.BytesIO(photo))
    piece.close()


if __name__ == '__main__':
    clones, out = map(Path, sys.argv[1:])
    pack(json.loads(gzip.decompress(Path(__file__).with_name('manifest.json.gz').read_bytes())), clones, out)
