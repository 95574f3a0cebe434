"""Sound files of every kind, built without the code under test."""

import struct
from math import sin, tau
from pathlib import Path

RATE = 8000

# Four seconds of 659.26 Hz, made with `sox -n -r 22050 ... synth 4 sine` and `lame -b 32`.
MP3 = Path(__file__).with_name("tone.mp3").read_bytes()
MP3_KEY = 76

AU_CODES = {"mu": 1, "s8": 2, "s16": 3, "s24": 4, "s32": 5, "f32": 6, "f64": 7, "a": 27}
WAV_TAGS = {"u8": 1, "s16": 1, "s24": 1, "s32": 1, "f32": 3, "f64": 3, "a": 6, "mu": 7}


def hertz(key):
    return 440 * 2 ** ((key - 69) / 12)


def tone(key, seconds):
    """Half of full scale."""
    return [0.5 * sin(tau * hertz(key) * at / RATE) for at in range(round(seconds * RATE))]


def encode(value, encoding, order):
    """One sample."""
    if encoding in ("f32", "f64"):
        return struct.pack("<>"[order == "big"] + "fd"[encoding == "f64"], value)
    if encoding == "u8":
        return bytes([round(value * 127) + 128])
    if encoding == "mu":
        size = round(abs(value) * 8158) + 33
        segment = size.bit_length() - 6
        return bytes([0xFF ^ ((value < 0) << 7 | segment << 4 | size >> segment + 1 & 15)])
    if encoding == "a":
        size = round(abs(value) * 4095)
        segment = max(size.bit_length() - 5, 0)
        return bytes([0x55 ^ ((value >= 0) << 7 | segment << 4 | size >> max(segment, 1) & 15)])
    bits = int(encoding[1:])
    return round(value * (2 ** (bits - 1) - 1)).to_bytes(bits // 8, order, signed=True)


def au(samples, encoding="mu", *, channels=1, size=None, order="big", times=1):
    data = b"".join(encode(value, encoding, order) * channels for value in samples) * times
    size = len(data) if size is None else size
    fields = (0x2E736E64, 32, size, AU_CODES[encoding], RATE, channels)
    return b"".join(field.to_bytes(4, order) for field in fields) + b"a note\0\0" + data


def chunk(name, data, size=None):
    return (
        name + struct.pack("<I", len(data) if size is None else size) + data + bytes(len(data) % 2)
    )


def riff(kind, *chunks):
    return chunk(b"RIFF", kind + b"".join(chunks))


def wav(samples, encoding="s16", *, channels=1, extensible=False, size=None):
    data = b"".join(encode(value, encoding, "little") * channels for value in samples)
    tag, width = WAV_TAGS[encoding], len(encode(0, encoding, "little"))
    frame = width * channels
    layout = struct.pack(
        "<HHIIHH", 0xFFFE if extensible else tag, channels, RATE, RATE * frame, frame, width * 8
    )
    if extensible:
        layout += struct.pack("<HHIH", 22, width * 8, 2**channels - 1, tag)
        layout += bytes.fromhex("000000001000800000aa00389b71")
    return riff(b"WAVE", chunk(b"fmt ", layout), chunk(b"note", b"odd"), chunk(b"data", data, size))


def adpcm_wav(samples):
    """Microsoft ADPCM, with the predictor that repeats the last sample."""
    adaptation = (230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230)
    values = [round(value * 32767) for value in samples]
    data = b""
    for start in range(0, len(values) - 499, 500):
        first, last, *rest = values[start : start + 500]
        step, codes = 1000, ""
        data += struct.pack("<Bhhh", 0, step, last, first)
        for value in rest:
            code = max(-8, min(7, round((value - last) / step)))
            last += code * step
            step = max(16, step * adaptation[code & 15] >> 8)
            codes += f"{code & 15:x}"
        data += bytes.fromhex(codes)
    predictors = (256, 0, 512, -256, 0, 0, 192, 64, 240, 0, 460, -208, 392, -232)
    layout = struct.pack("<HHIIHHHHH14h", 2, 1, RATE, 4096, 256, 4, 32, 500, 7, *predictors)
    frames = struct.pack("<I", len(data) // 256 * 500)
    return riff(b"WAVE", chunk(b"fmt ", layout), chunk(b"fact", frames), chunk(b"data", data))


def mp3_in_wav():
    layout = struct.pack("<HHIIHH", 0x55, 1, 22050, 4000, 1, 0)
    return riff(b"WAVE", chunk(b"fmt ", layout), chunk(b"data", MP3))


def mp3_with_cover(size=2**20):
    """The picture is full of what look like the beginnings of frames."""
    picture = b"\0image/jpeg\0\3\0" + b"\xff\xfb\x90\0" * (size // 4)
    frame = b"APIC" + struct.pack(">IH", len(picture), 0) + picture
    length = bytes(len(frame) >> shift & 127 for shift in (21, 14, 7, 0))
    return b"ID3\3\0\0" + length + frame + MP3 + b"TAG" + bytes(125)


def smf(*tracks, form=1, division=100):
    """Each track is hexadecimal text. At the usual tempo 200 ticks, `8148`, are a second."""
    data = struct.pack(">4sIHHH", b"MThd", 6, form, len(tracks), division)
    for track in tracks:
        events = bytes.fromhex(track + "00 ff2f00")
        data += struct.pack(">4sI", b"MTrk", len(events)) + events
    return data


def midi_tone(key, seconds, program=73):
    """A flute, unless another instrument is given."""
    ticks = round(seconds * 200)
    delay = f"{ticks >> 7 | 128:02x}{ticks & 127:02x}"
    return smf(f"00 c0{program:02x} 00 90{key:02x}64 {delay} 80{key:02x}00", form=0)


def rmi(midi):
    return riff(b"RMID", chunk(b"data", midi))


def orchestra(parts):
    """Part n plays key 40 + n with program n. Each MIDI port has eight parts."""
    return smf(
        *(
            f"00 ff2101{n // 8:02x} 00 c{n % 8}{n:02x} 01 9{n % 8}{40 + n:02x}64 64 ff0100"
            for n in range(parts)
        )
    )
