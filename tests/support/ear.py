"""A listener in the voice's place. The `ear` fixture makes one. test_voice.py has the real thing."""


class Ear:
    """Each sentence is over at once, unless the ear is `slow`: then it lasts until `finish`."""

    def __init__(self):
        self.heard, self.cut = [], []
        self.slow = self.busy = self.stuck = False
        self.trouble = ""

    def speak(self, sentence, language):
        assert not self.busy, "one sentence at a time"
        self.heard.append(sentence)
        self.busy = self.slow

    def stop(self):
        if self.busy:
            self.cut.append(self.heard[-1])
        self.busy = False

    close = stop

    def finish(self):
        self.busy = False

    def listen(self, me):
        """All that is still to be said, with all since the last call."""
        self.slow = self.busy = False
        before = None
        while before != len(self.heard):
            before = len(self.heard)
            me.settle()
        heard, self.heard = " ".join(self.heard), []
        return heard
