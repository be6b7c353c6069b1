"""Runs one Mailman 3 list until SIGTERM. Usage: run-mailman.py CONFIG LIST DMARC_ACTION MEMBER..."""

import multiprocessing
import signal
import sys

from mailman.core.initialize import initialize

RUNNERS = ["in", "pipeline", "out", "virgin", "lmtp"]


def create(config_file, address, dmarc_action, members):
    initialize(config_file)
    from mailman.app.lifecycle import create_list
    from mailman.app.membership import add_member
    from mailman.database.transaction import transaction
    from mailman.interfaces.domain import IDomainManager
    from mailman.interfaces.mailinglist import DMARCMitigateAction
    from mailman.interfaces.subscriptions import RequestRecord
    from zope.component import getUtility

    with transaction():
        getUtility(IDomainManager).add(address.partition("@")[2])
        game = create_list(address)
        game.send_welcome_message = False
        game.dmarc_mitigate_action = DMARCMitigateAction[dmarc_action]
        for member in members:
            add_member(game, RequestRecord(member))


def run(config_file, name):
    initialize(config_file)
    from mailman.bin.runner import make_runner
    from mailman.rules import dmarc

    # Stands in for DNS, which is out of bounds: every domain has a strict DMARC policy.
    dmarc.maybe_mitigate = lambda *_: True
    make_runner(name, 0, 1).run()


def start(target, *args):
    process = multiprocessing.get_context("fork").Process(target=target, args=args, daemon=True)
    process.start()
    return process


def main(config_file, address, dmarc_action, *members):
    # Python ends its daemon processes on a normal exit.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    creation = start(create, config_file, address, dmarc_action, members)
    creation.join()
    if creation.exitcode != 0:
        sys.exit("Could not create the list")
    for runner in [start(run, config_file, name) for name in RUNNERS]:
        runner.join()


if __name__ == "__main__":
    main(*sys.argv[1:])
