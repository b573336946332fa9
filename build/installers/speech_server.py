"""A Speech Dispatcher of our own, which plays espeak-ng into a null sink, and what its log says was heard."""

import re
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from installers.smoke import program, wait_for
from installers.tools import scratch_folder

TOOLS = ("speech-dispatcher", "espeak-ng", "pulseaudio")
_SETTINGS = """
AudioOutputMethod "pulse"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
"""
_EVENT = re.compile(
    r"^\[(.{24}) : (\d+)\] speechd: +(?:Incoming text: \|<speak>(.*)</speak>\||got (begin|end|stopped))$",
    re.M,
)


@dataclass
class Utterance:
    words: str
    began: float  # as `time.time` tells it
    ended: float | None = None


@dataclass(frozen=True)
class SpeechServer:
    folder: Path

    @property
    def variables(self) -> dict[str, str]:
        """Those that send a program's speech here."""
        return {"SPEECHD_ADDRESS": f"unix_socket:{self.folder / 'speech'}"}

    def heard(self, since: float = 0) -> list[Utterance]:
        found: list[Utterance] = []
        words, log = "", (self.folder / "speech-dispatcher.log").read_text("utf-8", errors="replace")
        for date, microseconds, text, event in _EVENT.findall(log):
            at = datetime.strptime(date, "%a %b %d %H:%M:%S %Y").timestamp() + int(microseconds) / 1e6
            if not event:
                words = text
            elif event == "begin":
                found.append(Utterance(words, at))
            elif found and found[-1].ended is None:
                found[-1].ended = at
        return [each for each in found if each.began >= since]


@contextmanager
def speech_server() -> Iterator[SpeechServer]:
    """PulseAudio's null sink takes as long over a sentence as a loudspeaker would. ALSA's does not."""
    with scratch_folder() as folder, ExitStack() as servers:
        env = {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "PULSE_SERVER": f"unix:{folder}/sound"}

        def start(socket: str, name: str, *arguments: str | Path) -> None:
            silent = subprocess.DEVNULL
            # On a busy machine the sink would run slow. Without the right, nice only warns.
            command = [program("nice"), "-n", "-15", program(name), *arguments]
            server = subprocess.Popen(command, env=env, stdout=silent, stderr=silent)
            servers.enter_context(server)
            servers.callback(server.terminate)
            wait_for((folder / socket).exists, f"{name} did not start")

        (folder / "speechd.conf").write_text(_SETTINGS)
        start(
            *("sound", "pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm"),
            "--load=module-null-sink norewinds=1",
            f"--load=module-native-protocol-unix auth-anonymous=1 socket={folder}/sound",
        )
        start(
            *("speech", "speech-dispatcher", "--run-single", "--timeout", "0", "--log-level", "5"),
            *("--log-dir", folder, "--config-dir", folder, "--pid-file", folder / "pid"),
            *("--communication-method", "unix_socket", "--socket-path", folder / "speech"),
        )
        yield SpeechServer(folder)
