"""Which links matter to the user, and which accounts are joined through others."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from linkaudit.model.account import Role
from linkaudit.model.evidence import Verdict
from linkaudit.support.i18n import N_
from linkaudit.support.messages import AccountRef, Message

Indexes = tuple[int, int]  # indexes of two accounts, the lower first


@dataclass(frozen=True)
class Chain:
    """Two accounts that should stay apart, joined through others more firmly than directly."""

    path: tuple[int, ...]  # indexes of the accounts, from one end to the other
    verdict: Verdict  # that of its weakest step
    why: Message


def must_stay_apart(first: Role, second: Role) -> bool:
    """Return whether two accounts must not be linked: all but those that share a compartment."""
    return first.compartment is None or first.compartment != second.compartment


def urgency(verdict: Verdict, strength: float, roles: tuple[Role, Role]) -> tuple[bool, int, bool, float]:
    """Return a pair's sort key: across compartments first, then the worst verdict, then secret accounts."""
    secret = any(role.secret for role in roles)
    return not must_stay_apart(*roles), verdict.rank, not secret, -strength


def find_chains(
    accounts: Sequence[AccountRef], roles: Sequence[Role], verdicts: Mapping[Indexes, Verdict]
) -> tuple[Chain, ...]:
    """Return the chains, worst first. Accounts of one compartment count as a firm step."""
    steps = {
        (i, j): verdict if must_stay_apart(roles[i], roles[j]) else Verdict.LINKED
        for (i, j), verdict in verdicts.items()
    }
    chains: dict[Indexes, Chain] = {}
    for verdict in (Verdict.LINKED, Verdict.AT_RISK):
        firm = {pair for pair, step in steps.items() if step.rank <= verdict.rank}
        for start in range(len(accounts)):
            for end, path in _shortest_paths(start, len(accounts), firm).items():
                if (start, end) in steps and len(path) > 2 and (start, end) not in chains:
                    chains[start, end] = Chain(path, verdict, _describe([accounts[i] for i in path], verdict))
    return tuple(chains.values())


def _shortest_paths(start: int, size: int, steps: set[Indexes]) -> dict[int, tuple[int, ...]]:
    paths: dict[int, tuple[int, ...]] = {start: (start,)}
    waiting = deque([start])
    while waiting:
        here = waiting.popleft()
        for there in range(size):
            if there not in paths and (min(here, there), max(here, there)) in steps:
                paths[there] = (*paths[here], there)
                waiting.append(there)
    return paths


def _describe(path: Sequence[AccountRef], verdict: Verdict) -> Message:
    through: AccountRef | Message = path[1]
    for account in path[2:-1]:
        through = Message("chain_step", N_("{earlier}, then {next}"), earlier=through, next=account)
    if verdict is Verdict.LINKED:
        template = N_("{first} and {last} are joined through {through}.")
    else:
        template = N_("{first} and {last} may be joined through {through}.")
    return Message(f"chain_{verdict}", template, first=path[0], last=path[-1], through=through)
