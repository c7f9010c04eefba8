"""The terms that the window explains: plain words first, the papers' terms beside them."""

from linkaudit.support.i18n import N_

GLOSSARY = {
    "verdict": (
        N_("Verdict"),
        N_(
            "What the attacker that you fear could work out. “Can be linked” does not mean that anyone has "
            "noticed yet. “At risk” means that you would be a suspect. “Cannot tell” is not good news. “No "
            "link found” means that these checks found none, and another attacker still may."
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
        N_("Profiles searched"),
        N_(
            "How many profiles the attacker has to search. On a small server there are fewer look-alikes, so "
            "the same resemblance gives more away."
        ),
    ),
    "circle": (
        N_("Circle"),
        N_(
            "People in one movement, town or trade share contacts, tags and words. Sharing them does not "
            "show that two accounts are one person, but it puts you on a short list."
        ),
    ),
    "common_terms": (
        N_("Everyone around me uses these"),
        N_(
            "Contacts, tags, sites and words that your whole circle uses, such as a campaign's hashtag. They "
            "stop counting as evidence. If you name something that is in fact rare, you hide a real link."
        ),
    ),
    "several_writers": (
        N_("Account with several writers"),
        N_(
            "Other people's posts would water down your style and make the account look unlike you. With "
            "this on, LinkAudit looks for your part in it."
        ),
    ),
    "periods": (
        N_("Period by period"),
        N_(
            "The secret account's posts are cut into stretches of time, and each is audited as if it were "
            "all that the attacker had. It shows whether a change in your ways has worked."
        ),
    ),
    "since": (
        N_("Only posts since"),
        N_(
            "Every screen then uses only what the secret accounts have posted from that day on. It tests "
            "your new habits. The older posts still count for anyone who can read them or kept a copy."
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
            "An attacker who kept no copies, and sees only what is public now. Deleting posts and changing "
            "your profile help only against this one."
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
        N_("Group (compartment)"),
        N_(
            "Accounts in one group may be known as the same person, so their link is expected. "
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
