"""The terms that the window explains: plain words first, the papers' terms beside them."""

from linkaudit.support.i18n import N_

GLOSSARY = {
    "verdict": (
        N_("Verdict"),
        N_(
            "What anyone who can read both accounts could work out from their writing, profiles, timing and "
            "slips. It is a lower bound: “No link found” means that these checks found none, and another "
            "attacker may still find one."
        ),
    ),
    "platform": (
        N_("What the platform sees"),
        N_(
            "The platform also holds your e-mail address, phone number, IP addresses and devices. So does "
            "anyone who can compel it or break into it. Changing how you write does not help against them."
        ),
    ),
    "crowd": (
        N_("Crowd"),
        N_(
            "The real strangers that your account has to hide among, kept as statistics with no names or "
            "posts. Low is thousands of ordinary accounts. Prol is a small set of prolific ones, mostly "
            "politicians, and is shown for reference."
        ),
    ),
    "rank": (
        N_("Rank"),
        N_(
            "An attacker sorts the crowd and your known account by how well each matches your other "
            "account's posts. Rank 1 means that you come first, which is the most exposed."
        ),
    ),
    "top_k": (
        N_("Top-1, Top-5 and Top-10"),
        N_("How often you come first, in the first five or the first ten, over random picks of your posts."),
    ),
    "ar_size": (
        N_("Posts the attacker has seen (AR size)"),
        N_(
            "The number of posts that the attacker takes from the account they want to unmask, the anonymous "
            "record. The more they have, the easier it is."
        ),
    ),
    "direction": (
        N_("Known and anonymous account"),
        N_(
            "The attacker knows who owns one account (the identified record, IR) and wants to know who owns "
            "the other (the anonymous record, AR). Ranks can differ by direction; the verdict does not."
        ),
    ),
    "posts_needed": (
        N_("Posts needed to link"),
        N_("The fewest posts, of the sizes tried, that put you first in at least half of the random picks."),
    ),
    "short_list": (
        N_("Short list"),
        N_(
            "Attackers often start from a few suspects, such as colleagues or the people at one meeting. "
            "Standing out among 30 is much easier than among thousands."
        ),
    ),
    "features": (
        N_("What gives you away (features)"),
        N_(
            "Letters, words and habits that both accounts use more than the crowd does. Each has its part "
            "in the lead of your score over the crowd's."
        ),
    ),
    "acid": (
        N_("How telling a profile field is (ACID)"),
        N_(
            "A field links accounts when both show it (availability), it agrees between them (consistency), "
            "few people copy it (non-impersonability) and few people share it (discriminability)."
        ),
    ),
    "guard": (
        N_("Chance that a profile match is right (Guard)"),
        N_(
            "The chance that an attacker who searches the whole network for your profile finds your other "
            "account on top, and is right to accept it."
        ),
    ),
    "network_size": (
        N_("Network size"),
        N_(
            "How many profiles the attacker has to search. On a small server there are fewer look-alikes, so "
            "the same resemblance gives more away."
        ),
    ),
    "signals": (
        N_("Other signals"),
        N_(
            "Slips that have nothing to do with style: one account mentioning the other, the same text or "
            "picture, rare shared interests, personal details, timing, apps and sign-in details."
        ),
    ),
    "has_posts": (
        N_("Someone who already has your posts"),
        N_(
            "Posts and profiles are copied, archived and photographed all the time. Whoever has a copy sees "
            "what you had, so this verdict stays the same whatever you change."
        ),
    ),
    "starts_today": (
        N_("Someone who starts today"),
        N_(
            "The audit, run again on a copy of your account with the chosen steps taken. Writing is also "
            "judged by a second scorer, and the worse of the two verdicts is shown."
        ),
    ),
    "second_scorer": (
        N_("Style score and second scorer"),
        N_(
            "Both count standard deviations above strangers, so lower is better and 0 is a typical stranger. "
            "The steps are chosen with the style score alone. The second scorer (TF-IDF of letter runs) "
            "shows whether they also work against an attacker who measures in another way."
        ),
    ),
    "effect": (
        N_("Measured effect"),
        N_(
            "Each step is tried by itself on a copy of your account. Its bar is the share of one kind of "
            "evidence that it removes, weighted by how strong that evidence is."
        ),
    ),
    "secret": (
        N_("Secret account"),
        N_(
            "An account that must not be traced to you. Its links come first, advice is aimed at it, and it "
            "is searched for the words that identify you."
        ),
    ),
    "protected": (
        N_("Protected account"),
        N_(
            "Only approved followers can read its posts, which an export does not always say. The platform "
            "and every follower can still read them."
        ),
    ),
    "compartment": (
        N_("Compartment"),
        N_(
            "Accounts in one compartment may be known as the same person, so their link is expected. "
            "An account in none must stay apart from all the others."
        ),
    ),
    "chain": (
        N_("Chain"),
        N_("Two accounts with no firm link of their own are still joined if each can be linked to a third."),
    ),
    "identifying_words": (
        N_("Words that identify me"),
        N_(
            "Your name, street, employer, school, pet: anything that would point to you. Secret accounts are "
            "searched for them, deleted posts included. The list is never saved."
        ),
    ),
    "style_posts": (
        N_("Posts used for style"),
        N_(
            "Only words that you wrote yourself show your style. Reposts, quoted words and posts written by "
            "an app are left out of it, but are still searched for slips."
        ),
    ),
}
