"""A private PulseAudio server, whose only loudspeaker is a file."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from .processes import Variables, server

RATE = 22050


class Speaker(NamedTuple):
    """A program started with `variables` in its environment plays into the file `heard`.

    The file grows in real time, silence included: raw mono, signed 16-bit little-endian, at RATE.
    """

    variables: Variables
    heard: Path


@contextmanager
def recorded_speaker() -> Iterator[Speaker]:
    """Run the server and the recorder for the length of the block."""
    with tempfile.TemporaryDirectory(prefix="foxlines-sound-") as folder:
        socket, heard = Path(folder, "socket"), Path(folder, "heard.raw")
        variables = {"PULSE_SERVER": f"unix:{socket}"}
        # Keep clear of the user's own sound server and its files.
        private = variables | dict.fromkeys(
            ["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH"], folder
        )
        daemon = [
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            # With rewinds the sink works two seconds ahead, and the recording misses beginnings.
            "--load=module-null-sink sink_name=speaker norewinds=1",
            f"--load=module-native-protocol-unix auth-anonymous=1 socket='{socket}'",
        ]
        recorder = [
            *("parec", "--device=speaker.monitor", "--latency-msec=20"),
            *("--raw", "--format=s16le", "--channels=1", f"--rate={RATE}"),
        ]
        with (
            server(daemon, private, socket.exists),
            heard.open("wb") as output,
            server(recorder, private, lambda: heard.stat().st_size, stdout=output),
        ):
            yield Speaker(variables, heard)
