"""The shrinking of any list. tests/bdd/test_shrink.py has routes through a shop."""

from rlbdd.core.shrinking import cut_stretches


def shrunk(word, does_the_job, most_trials=99):
    trials = []

    def trial(letters):
        trials.append("".join(letters))
        return letters if does_the_job(trials[-1]) else None

    def farthest_first(letters, start):
        return range(len(letters) - 1, start, -1)

    letters, is_finished = cut_stretches(
        word, str, farthest_first, trial, lambda count: count == most_trials
    )
    return "".join(letters), is_finished, trials


def has_a_and_b(word):
    return "a" in word and "b" in word


def test_only_what_is_needed_stays_and_nothing_is_tried_twice():
    word, is_finished, trials = shrunk("xyaxxbyz", has_a_and_b)
    assert (word, is_finished) == ("abz", True)
    assert len(trials) == len(set(trials))


def test_spent_trials_leave_the_best_so_far_and_say_so():
    assert shrunk("xaybz", has_a_and_b, 4) == ("aybz", False, ["z", "bz", "ybz", "aybz"])
