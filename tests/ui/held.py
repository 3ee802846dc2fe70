"""A worker that does nothing until it is told to, for tests of what happens while an answer is awaited."""

from concurrent.futures import Executor, Future
from functools import partial


class Held(Executor):
    def __init__(self):
        self.waiting, self.done = [], 0

    def submit(self, job, /, *args, **kwargs):
        self.waiting.append((Future(), partial(job, *args, **kwargs)))
        return self.waiting[-1][0]

    def work(self):
        waiting, self.waiting = self.waiting, []
        for future, job in waiting:
            if future.set_running_or_notify_cancel():
                future.set_result(job())
                self.done += 1
