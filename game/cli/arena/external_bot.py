"""Another program as a player: a `cmd:COMMAND` of the arena, spoken to over the bot protocol."""

import json
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress

from game.core.actions import Action
from game.core.legal import check
from game.core.view import View
from game.errors import BadInput, excerpt
from game.formats.notation import parse_action
from game.formats.protocol import LONGEST_LINE, request_of
from game.formats.reading import cause_of, naming, parse_json
from game.language import _
from game.other_programs import users_environment

PREFIX = "cmd:"
GRACE = 1.0  # seconds to leave by itself once its input has ended


class ExternalBot:
    """Whatever goes wrong is raised as `BadInput` that names the command. `close` leaves no process."""

    def __init__(self, name: str, patience: float) -> None:
        self.name, self.patience = name, patience
        self.complaints = tempfile.TemporaryFile()  # noqa: SIM115
        self.talking = threading.Thread()
        command = name[len(PREFIX) :]
        with naming(name):
            try:
                self.process = subprocess.Popen(
                    command if sys.platform == "win32" else shlex.split(command),
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=self.complaints,
                    env=users_environment(),
                    start_new_session=True,  # so that its children can be ended with it
                )
            except (OSError, ValueError) as error:
                self.complaints.close()
                reason = _("The program cannot be started ({cause}).")
                raise BadInput(reason.format(cause=cause_of(error))) from error

    def decide(self, view: View) -> Action:
        with naming(self.name):
            line = self._ask(json.dumps(request_of(view)).encode() + b"\n")
            try:
                reply = parse_json(line)
            except BadInput:
                reply = {}
            text = reply.get("action")
            if not isinstance(text, str):
                said = " ".join(str(reply.get("error", line)).split())[:200]
                raise BadInput(_("The program replied with no action: {reply}").format(reply=repr(said)))
            try:
                action = parse_action(text)
                check(view, view.hand, action)
            except BadInput as error:
                reason = _("The program replied with the illegal action {action}. {reason}")
                raise BadInput(reason.format(action=excerpt(text), reason=error)) from error
            return action

    def _ask(self, request: bytes) -> str:
        lines: list[bytes] = []

        def talk() -> None:
            assert self.process.stdin and self.process.stdout
            with suppress(OSError):
                self.process.stdin.write(request)
                self.process.stdin.flush()
            lines.append(self.process.stdout.readline(LONGEST_LINE))

        # A thread, since a pipe has no time limit that works on every system.
        self.talking = threading.Thread(target=talk, daemon=True)
        self.talking.start()
        self.talking.join(self.patience)
        if not lines:
            reason = _("The program did not reply within {seconds:g} s. Does it flush each line?")
            raise BadInput(reason.format(seconds=self.patience))
        if not lines[0]:
            raise BadInput(self._last_words())
        return lines[0].decode("utf-8-sig", errors="replace")

    def _last_words(self) -> str:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(GRACE)
        self.complaints.seek(max(0, self.complaints.seek(0, os.SEEK_END) - 1000))
        if said := self.complaints.read().decode(errors="replace").strip().splitlines():
            return _("The program stopped without replying, and said: {words}").format(words=repr(said[-1]))
        return _("The program stopped without replying.")

    def close(self) -> None:
        process = self.process
        assert process.stdin and process.stdout
        try:
            if not self.talking.is_alive():
                with suppress(OSError):
                    process.stdin.close()
                with suppress(subprocess.TimeoutExpired):
                    process.wait(GRACE)
        finally:
            self._kill()
        process.wait()
        self.complaints.close()
        if self.talking.is_alive():
            self.talking.join(GRACE)
        if not self.talking.is_alive():
            process.stdout.close()
            with suppress(OSError):
                process.stdin.close()

    def _kill(self) -> None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        elif self.process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(self.process.pid)], capture_output=True)
