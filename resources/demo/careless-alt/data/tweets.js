window.YTD.tweets.part0 = [
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1873850150548406272"
          ],
          "editableUntil" : "2024-12-30T22:54:25.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "70"
      ],
      "favorite_count" : "0",
      "id_str" : "1873850150548406272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1873850150548406272",
      "created_at" : "Mon Dec 30 21:54:25 +0000 2024",
      "favorited" : false,
      "full_text" : "still here, still damp, still moaning. thanks for listening you lot xx",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1872394378933174272"
          ],
          "editableUntil" : "2024-12-26T22:29:42.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "66"
      ],
      "favorite_count" : "3",
      "id_str" : "1872394378933174272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1872394378933174272",
      "created_at" : "Thu Dec 26 21:29:42 +0000 2024",
      "favorited" : false,
      "full_text" : "did the sums and if i give up coffee i can buy a flat in 412 years",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1871246184018870272"
          ],
          "editableUntil" : "2024-12-23T18:27:11.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "jazzybex_0000",
            "screen_name" : "jazzybex_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000000308590697",
            "id" : "9000000000308590697"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "66"
      ],
      "favorite_count" : "3",
      "id_str" : "1871246184018870272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1871246184018870272",
      "created_at" : "Mon Dec 23 17:27:11 +0000 2024",
      "favorited" : false,
      "full_text" : "@jazzybex_0000 go to bed ! i’m going too, in a minute, probably xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1871229574575030272",
      "in_reply_to_user_id_str" : "9000000000308590697",
      "in_reply_to_screen_name" : "jazzybex_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1870464537719734272"
          ],
          "editableUntil" : "2024-12-21T14:41:12.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "52"
      ],
      "favorite_count" : "3",
      "id_str" : "1870464537719734272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1870464537719734272",
      "created_at" : "Sat Dec 21 13:41:12 +0000 2024",
      "favorited" : false,
      "full_text" : "why does the toaster have a setting that’s just fire",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1869814106026934272"
          ],
          "editableUntil" : "2024-12-19T19:36:37.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "66"
      ],
      "favorite_count" : "3",
      "id_str" : "1869814106026934272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1869814106026934272",
      "created_at" : "Thu Dec 19 18:36:37 +0000 2024",
      "favorited" : false,
      "full_text" : "the letting agent has sent a calendar. w/ pictures of nicer houses",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1868777290855350272"
          ],
          "editableUntil" : "2024-12-16T22:56:41.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "66"
      ],
      "favorite_count" : "3",
      "id_str" : "1868777290855350272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1868777290855350272",
      "created_at" : "Mon Dec 16 21:56:41 +0000 2024",
      "favorited" : false,
      "full_text" : "password must contain a capital, a number and a piece of your soul",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1868197214417846272"
          ],
          "editableUntil" : "2024-12-15T08:31:40.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "58"
      ],
      "favorite_count" : "2",
      "id_str" : "1868197214417846272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1868197214417846272",
      "created_at" : "Sun Dec 15 07:31:40 +0000 2024",
      "favorited" : false,
      "full_text" : "said “you too” to the man who told me my card was declined",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1866604268090294272"
          ],
          "editableUntil" : "2024-12-10T23:01:52.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "kwaku_0000",
            "screen_name" : "kwaku_0000",
            "indices" : [
              "0",
              "11"
            ],
            "id_str" : "9000000000130834129",
            "id" : "9000000000130834129"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "44"
      ],
      "favorite_count" : "2",
      "id_str" : "1866604268090294272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1866604268090294272",
      "created_at" : "Tue Dec 10 22:01:52 +0000 2024",
      "favorited" : false,
      "full_text" : "@kwaku_0000 wait they charged you for that ?",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1866593195127734272",
      "in_reply_to_user_id_str" : "9000000000130834129",
      "in_reply_to_screen_name" : "kwaku_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1866381621851062272"
          ],
          "editableUntil" : "2024-12-10T08:17:09.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "58"
      ],
      "favorite_count" : "2",
      "id_str" : "1866381621851062272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1866381621851062272",
      "created_at" : "Tue Dec 10 07:17:09 +0000 2024",
      "favorited" : false,
      "full_text" : "pfft. six weeks to fix a door handle. i could’ve grown one",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1864957756306358272"
          ],
          "editableUntil" : "2024-12-06T09:59:13.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "105"
      ],
      "favorite_count" : "0",
      "id_str" : "1864957756306358272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1864957756306358272",
      "created_at" : "Fri Dec 06 08:59:13 +0000 2024",
      "favorited" : false,
      "full_text" : "honestly next year i’m going to be calm and unbothered. starting w/ whoever’s just parked across the gate",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1864577773335478272"
          ],
          "editableUntil" : "2024-12-05T08:49:18.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "sendbiscuits",
            "indices" : [
              "42",
              "55"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "55"
      ],
      "favorite_count" : "6",
      "id_str" : "1864577773335478272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1864577773335478272",
      "created_at" : "Thu Dec 05 07:49:18 +0000 2024",
      "favorited" : false,
      "full_text" : "boiler’s packed in. merry christmas to me #sendbiscuits",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1864447955432374272"
          ],
          "editableUntil" : "2024-12-05T00:13:27.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "branches_0000",
            "screen_name" : "branches_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000001385829105",
            "id" : "9000000001385829105"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "74"
      ],
      "favorite_count" : "4",
      "id_str" : "1864447955432374272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1864447955432374272",
      "created_at" : "Wed Dec 04 23:13:27 +0000 2024",
      "favorited" : false,
      "full_text" : "@branches_0000 count me in for january, i’ve still got the good stapler xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1864429332722614272",
      "in_reply_to_user_id_str" : "9000000001385829105",
      "in_reply_to_screen_name" : "branches_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1863288402342838272"
          ],
          "editableUntil" : "2024-12-01T19:25:48.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "savethebranches",
            "indices" : [
              "64",
              "80"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "80"
      ],
      "favorite_count" : "3",
      "id_str" : "1863288402342838272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1863288402342838272",
      "created_at" : "Sun Dec 01 18:25:48 +0000 2024",
      "favorited" : false,
      "full_text" : "two branches saved, two still “under review”. half a cheer then #savethebranches",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1861847314985910272"
          ],
          "editableUntil" : "2024-11-27T19:59:26.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "71"
      ],
      "favorite_count" : "1",
      "id_str" : "1861847314985910272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1861847314985910272",
      "created_at" : "Wed Nov 27 18:59:26 +0000 2024",
      "favorited" : false,
      "full_text" : "family group chat is arguing about gravy and i’ve muted it til february",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1860747878855606272"
          ],
          "editableUntil" : "2024-11-24T19:10:40.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "38"
      ],
      "favorite_count" : "3",
      "id_str" : "1860747878855606272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1860747878855606272",
      "created_at" : "Sun Nov 24 18:10:40 +0000 2024",
      "favorited" : false,
      "full_text" : "nobody’s mentioned it.. which is worse",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1859866420704182272"
          ],
          "editableUntil" : "2024-11-22T08:48:04.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "jazzybex_0000",
            "screen_name" : "jazzybex_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000000308590697",
            "id" : "9000000000308590697"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "76"
      ],
      "favorite_count" : "6",
      "id_str" : "1859866420704182272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1859866420704182272",
      "created_at" : "Fri Nov 22 07:48:04 +0000 2024",
      "favorited" : false,
      "full_text" : "@jazzybex_0000 i don’t remember his face but i’m told it was quite something",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1859847294677942272",
      "in_reply_to_user_id_str" : "9000000000308590697",
      "in_reply_to_screen_name" : "jazzybex_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1859346398311350272"
          ],
          "editableUntil" : "2024-11-20T22:21:41.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "56"
      ],
      "favorite_count" : "0",
      "id_str" : "1859346398311350272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1859346398311350272",
      "created_at" : "Wed Nov 20 21:21:41 +0000 2024",
      "favorited" : false,
      "full_text" : "went anyway. danced. told the area manager about page 41",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1858643210662838272"
          ],
          "editableUntil" : "2024-11-18T23:47:28.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "64"
      ],
      "favorite_count" : "1",
      "id_str" : "1858643210662838272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1858643210662838272",
      "created_at" : "Mon Nov 18 22:47:28 +0000 2024",
      "favorited" : false,
      "full_text" : "the works do is £38 a head to sit near people i already sit near",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1857769423893430272"
          ],
          "editableUntil" : "2024-11-16T13:55:21.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "65"
      ],
      "favorite_count" : "2",
      "id_str" : "1857769423893430272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1857769423893430272",
      "created_at" : "Sat Nov 16 12:55:21 +0000 2024",
      "favorited" : false,
      "full_text" : "sent a sick note and got back “no problem ! can you just quickly”",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1856073368990646272"
          ],
          "editableUntil" : "2024-11-11T21:35:50.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "75"
      ],
      "favorite_count" : "5",
      "id_str" : "1856073368990646272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1856073368990646272",
      "created_at" : "Mon Nov 11 20:35:50 +0000 2024",
      "favorited" : false,
      "full_text" : "everyone at work has the same cough, we’re just passing it round like a mug",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1855399885403062272"
          ],
          "editableUntil" : "2024-11-10T00:59:39.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "kwaku_0000",
            "screen_name" : "kwaku_0000",
            "indices" : [
              "0",
              "11"
            ],
            "id_str" : "9000000000130834129",
            "id" : "9000000000130834129"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "23"
      ],
      "favorite_count" : "2",
      "id_str" : "1855399885403062272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1855399885403062272",
      "created_at" : "Sat Nov 09 23:59:39 +0000 2024",
      "favorited" : false,
      "full_text" : "@kwaku_0000 same tbh xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1855394097263542272",
      "in_reply_to_user_id_str" : "9000000000130834129",
      "in_reply_to_screen_name" : "kwaku_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1854143896875958272"
          ],
          "editableUntil" : "2024-11-06T13:48:48.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "65"
      ],
      "favorite_count" : "2",
      "id_str" : "1854143896875958272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1854143896875958272",
      "created_at" : "Wed Nov 06 12:48:48 +0000 2024",
      "favorited" : false,
      "full_text" : "i’m on christmas eve. and the 27th. and new year’s eve. cool cool",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1853208869073846272"
          ],
          "editableUntil" : "2024-11-03T23:53:20.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "60"
      ],
      "favorite_count" : "4",
      "id_str" : "1853208869073846272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1853208869073846272",
      "created_at" : "Sun Nov 03 22:53:20 +0000 2024",
      "favorited" : false,
      "full_text" : "why do they put the christmas rota up like it’s exam results",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1852484261114806272"
          ],
          "editableUntil" : "2024-11-01T23:54:00.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "77"
      ],
      "favorite_count" : "0",
      "id_str" : "1852484261114806272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1852484261114806272",
      "created_at" : "Fri Nov 01 22:54:00 +0000 2024",
      "favorited" : false,
      "full_text" : "secret santa limit is a tenner and i’ve got the one who doesn’t like anything",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1851403359613878272"
          ],
          "editableUntil" : "2024-10-30T00:18:53.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "92"
      ],
      "favorite_count" : "1",
      "id_str" : "1851403359613878272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1851403359613878272",
      "created_at" : "Tue Oct 29 23:18:53 +0000 2024",
      "favorited" : false,
      "full_text" : "landlord suddenly very friendly. brought round a dehumidifier like it was a bunch of flowers",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1850319417242550272"
          ],
          "editableUntil" : "2024-10-27T00:31:41.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "renters_0000",
            "screen_name" : "renters_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000000160437922",
            "id" : "9000000000160437922"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "74"
      ],
      "favorite_count" : "4",
      "id_str" : "1850319417242550272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1850319417242550272",
      "created_at" : "Sat Oct 26 23:31:41 +0000 2024",
      "favorited" : false,
      "full_text" : "@renters_0000 honestly couldn’t have done it without you lot, thank you xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1850300794532790272",
      "in_reply_to_user_id_str" : "9000000000160437922",
      "in_reply_to_screen_name" : "renters_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1850308654658486272"
          ],
          "editableUntil" : "2024-10-26T23:48:55.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "54"
      ],
      "favorite_count" : "5",
      "id_str" : "1850308654658486272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1850308654658486272",
      "created_at" : "Sat Oct 26 22:48:55 +0000 2024",
      "favorited" : false,
      "full_text" : "she said “oh dear” four times. i’ve never felt so seen",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1850146179904438272"
          ],
          "editableUntil" : "2024-10-26T13:03:18.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "84"
      ],
      "favorite_count" : "0",
      "id_str" : "1850146179904438272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1850146179904438272",
      "created_at" : "Sat Oct 26 12:03:18 +0000 2024",
      "favorited" : false,
      "full_text" : "environmental health are actually coming ! an actual person w/ an actual clipboard !",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1848275805533110272"
          ],
          "editableUntil" : "2024-10-21T09:11:06.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "73"
      ],
      "favorite_count" : "3",
      "id_str" : "1848275805533110272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1848275805533110272",
      "created_at" : "Mon Oct 21 08:11:06 +0000 2024",
      "favorited" : false,
      "full_text" : "man on the bus is watching videos out loud and they’re not even good ones",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1847751651750838272"
          ],
          "editableUntil" : "2024-10-19T22:28:18.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "jazzybex_0000",
            "screen_name" : "jazzybex_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000000308590697",
            "id" : "9000000000308590697"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "30"
      ],
      "favorite_count" : "2",
      "id_str" : "1847751651750838272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1847751651750838272",
      "created_at" : "Sat Oct 19 21:28:18 +0000 2024",
      "favorited" : false,
      "full_text" : "@jazzybex_0000 hahah i wish xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1847744102003638272",
      "in_reply_to_user_id_str" : "9000000000308590697",
      "in_reply_to_screen_name" : "jazzybex_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1846323466073014272"
          ],
          "editableUntil" : "2024-10-15T23:53:12.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "66"
      ],
      "favorite_count" : "3",
      "id_str" : "1846323466073014272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1846323466073014272",
      "created_at" : "Tue Oct 15 22:53:12 +0000 2024",
      "favorited" : false,
      "full_text" : "asked about the pay rise and got sent a link to a budgeting tool 🙃",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1846264963920822272"
          ],
          "editableUntil" : "2024-10-15T20:00:44.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "38"
      ],
      "favorite_count" : "3",
      "id_str" : "1846264963920822272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1846264963920822272",
      "created_at" : "Tue Oct 15 19:00:44 +0000 2024",
      "favorited" : false,
      "full_text" : "smart meter just sits there judging me",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1845387700073398272"
          ],
          "editableUntil" : "2024-10-13T09:54:48.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "kwaku_0000",
            "screen_name" : "kwaku_0000",
            "indices" : [
              "0",
              "11"
            ],
            "id_str" : "9000000000130834129",
            "id" : "9000000000130834129"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "54"
      ],
      "favorite_count" : "5",
      "id_str" : "1845387700073398272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1845387700073398272",
      "created_at" : "Sun Oct 13 08:54:48 +0000 2024",
      "favorited" : false,
      "full_text" : "@kwaku_0000 proper grim. did you get your money back ?",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1845374110528438272",
      "in_reply_to_user_id_str" : "9000000000130834129",
      "in_reply_to_screen_name" : "kwaku_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1844087449056182272"
          ],
          "editableUntil" : "2024-10-09T19:48:04.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "75"
      ],
      "favorite_count" : "5",
      "id_str" : "1844087449056182272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1844087449056182272",
      "created_at" : "Wed Oct 09 18:48:04 +0000 2024",
      "favorited" : false,
      "full_text" : "proper cold in this house. can see my breath, which as we know causes mould",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1842917728973750272"
          ],
          "editableUntil" : "2024-10-06T14:20:01.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "kwaku_0000",
            "screen_name" : "kwaku_0000",
            "indices" : [
              "0",
              "11"
            ],
            "id_str" : "9000000000130834129",
            "id" : "9000000000130834129"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "62"
      ],
      "favorite_count" : "6",
      "id_str" : "1842917728973750272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1842917728973750272",
      "created_at" : "Sun Oct 06 13:20:01 +0000 2024",
      "favorited" : false,
      "full_text" : "@kwaku_0000 i said i had a cat. that was it. that was the fact",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1842902126162870272",
      "in_reply_to_user_id_str" : "9000000000130834129",
      "in_reply_to_screen_name" : "kwaku_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1842329586889654272"
          ],
          "editableUntil" : "2024-10-04T23:22:57.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "83"
      ],
      "favorite_count" : "6",
      "id_str" : "1842329586889654272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1842329586889654272",
      "created_at" : "Fri Oct 04 22:22:57 +0000 2024",
      "favorited" : false,
      "full_text" : "had to say a fun fact about myself and forgot everything that’s ever happened to me",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1841571462247350272"
          ],
          "editableUntil" : "2024-10-02T21:10:26.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "63"
      ],
      "favorite_count" : "0",
      "id_str" : "1841571462247350272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1841571462247350272",
      "created_at" : "Wed Oct 02 20:10:26 +0000 2024",
      "favorited" : false,
      "full_text" : "team away day is in the room next to the room we’re normally in",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1841096927081398272"
          ],
          "editableUntil" : "2024-10-01T13:44:48.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "jazzybex_0000",
            "screen_name" : "jazzybex_0000",
            "indices" : [
              "3",
              "17"
            ],
            "id_str" : "9000000000308590697",
            "id" : "9000000000308590697"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "58"
      ],
      "favorite_count" : "2",
      "id_str" : "1841096927081398272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1841096927081398272",
      "created_at" : "Tue Oct 01 12:44:48 +0000 2024",
      "favorited" : false,
      "full_text" : "RT @jazzybex_0000: being an adult is mostly rinsing things",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1839950846096310272"
          ],
          "editableUntil" : "2024-09-28T09:50:41.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "67"
      ],
      "favorite_count" : "4",
      "id_str" : "1839950846096310272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1839950846096310272",
      "created_at" : "Sat Sep 28 08:50:41 +0000 2024",
      "favorited" : false,
      "full_text" : "car insurance has gone up and i haven’t even got the car any more..",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1837969192645558272"
          ],
          "editableUntil" : "2024-09-22T22:36:18.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "79"
      ],
      "favorite_count" : "2",
      "id_str" : "1837969192645558272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1837969192645558272",
      "created_at" : "Sun Sep 22 21:36:18 +0000 2024",
      "favorited" : false,
      "full_text" : "portugal’s back. came through the paint in under a month, you have to admire it",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1837620851504054272"
          ],
          "editableUntil" : "2024-09-21T23:32:07.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "62"
      ],
      "favorite_count" : "6",
      "id_str" : "1837620851504054272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1837620851504054272",
      "created_at" : "Sat Sep 21 22:32:07 +0000 2024",
      "favorited" : false,
      "full_text" : "had one glass of wine and nearly emailed everyone what i think",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1836764848583606272"
          ],
          "editableUntil" : "2024-09-19T14:50:40.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "branches_0000",
            "screen_name" : "branches_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000001385829105",
            "id" : "9000000001385829105"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "62"
      ],
      "favorite_count" : "6",
      "id_str" : "1836764848583606272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1836764848583606272",
      "created_at" : "Thu Sep 19 13:50:40 +0000 2024",
      "favorited" : false,
      "full_text" : "@branches_0000 deferred is better than no ! i’ll take deferred",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1836749245772726272",
      "in_reply_to_user_id_str" : "9000000001385829105",
      "in_reply_to_screen_name" : "branches_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1835581467653046272"
          ],
          "editableUntil" : "2024-09-16T08:28:20.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "99"
      ],
      "favorite_count" : "1",
      "id_str" : "1835581467653046272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1835581467653046272",
      "created_at" : "Mon Sep 16 07:28:20 +0000 2024",
      "favorited" : false,
      "full_text" : "scrutiny committee was three hours long and they spent two of them on a bench. the topic of a bench",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1835076242764726272"
          ],
          "editableUntil" : "2024-09-14T23:00:45.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "48"
      ],
      "favorite_count" : "6",
      "id_str" : "1835076242764726272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1835076242764726272",
      "created_at" : "Sat Sep 14 22:00:45 +0000 2024",
      "favorited" : false,
      "full_text" : "why is it always the day you wear the nice shoes",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1833495455724470272"
          ],
          "editableUntil" : "2024-09-10T14:19:16.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "61"
      ],
      "favorite_count" : "5",
      "id_str" : "1833495455724470272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1833495455724470272",
      "created_at" : "Tue Sep 10 13:19:16 +0000 2024",
      "favorited" : false,
      "full_text" : "roadworks have moved six feet to the left, so that’s progress",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1833257831625654272"
          ],
          "editableUntil" : "2024-09-09T22:35:02.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "76"
      ],
      "favorite_count" : "6",
      "id_str" : "1833257831625654272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1833257831625654272",
      "created_at" : "Mon Sep 09 21:35:02 +0000 2024",
      "favorited" : false,
      "full_text" : "appraisal went fine, i’m “meeting expectations”, mostly bc i’ve lowered them",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1832191215924150272"
          ],
          "editableUntil" : "2024-09-06T23:56:41.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "renters_0000",
            "screen_name" : "renters_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000000160437922",
            "id" : "9000000000160437922"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "70"
      ],
      "favorite_count" : "0",
      "id_str" : "1832191215924150272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1832191215924150272",
      "created_at" : "Fri Sep 06 22:56:41 +0000 2024",
      "favorited" : false,
      "full_text" : "@renters_0000 yep got photos, all dated. learned that one the hard way",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1832173599847350272",
      "in_reply_to_user_id_str" : "9000000000160437922",
      "in_reply_to_screen_name" : "renters_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1831592441279414272"
          ],
          "editableUntil" : "2024-09-05T08:17:22.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "rentinglife",
            "indices" : [
              "79",
              "91"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "91"
      ],
      "favorite_count" : "0",
      "id_str" : "1831592441279414272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1831592441279414272",
      "created_at" : "Thu Sep 05 07:17:22 +0000 2024",
      "favorited" : false,
      "full_text" : "they’ve painted over the mould. just straight over it. it’s wearing a disguise #rentinglife",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1831431795241910272"
          ],
          "editableUntil" : "2024-09-04T21:39:01.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "15"
      ],
      "favorite_count" : "1",
      "id_str" : "1831431795241910272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1831431795241910272",
      "created_at" : "Wed Sep 04 20:39:01 +0000 2024",
      "favorited" : false,
      "full_text" : "found it. hedge",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1830592540177334272"
          ],
          "editableUntil" : "2024-09-02T14:04:07.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "99"
      ],
      "favorite_count" : "1",
      "id_str" : "1830592540177334272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1830592540177334272",
      "created_at" : "Mon Sep 02 13:04:07 +0000 2024",
      "favorited" : false,
      "full_text" : "got a text saying my parcel’s in my safe place. i don’t have a safe place. emotionally or otherwise",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1829643897664438272"
          ],
          "editableUntil" : "2024-08-30T23:14:33.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "64"
      ],
      "favorite_count" : "1",
      "id_str" : "1829643897664438272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1829643897664438272",
      "created_at" : "Fri Aug 30 22:14:33 +0000 2024",
      "favorited" : false,
      "full_text" : "honestly i don’t want a career i want a small pension and a shed",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1829491375993782272"
          ],
          "editableUntil" : "2024-08-30T13:08:29.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "jazzybex_0000",
            "screen_name" : "jazzybex_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000000308590697",
            "id" : "9000000000308590697"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "35"
      ],
      "favorite_count" : "0",
      "id_str" : "1829491375993782272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1829491375993782272",
      "created_at" : "Fri Aug 30 12:08:29 +0000 2024",
      "favorited" : false,
      "full_text" : "@jazzybex_0000 ooh no. block him xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1829482567955382272",
      "in_reply_to_user_id_str" : "9000000000308590697",
      "in_reply_to_screen_name" : "jazzybex_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1826536631432118272"
          ],
          "editableUntil" : "2024-08-22T09:27:23.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "65"
      ],
      "favorite_count" : "2",
      "id_str" : "1826536631432118272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1826536631432118272",
      "created_at" : "Thu Aug 22 08:27:23 +0000 2024",
      "favorited" : false,
      "full_text" : "training for the new system is a video of a man failing to log in",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1826000268030902272"
          ],
          "editableUntil" : "2024-08-20T21:56:04.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "75"
      ],
      "favorite_count" : "5",
      "id_str" : "1826000268030902272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1826000268030902272",
      "created_at" : "Tue Aug 20 20:56:04 +0000 2024",
      "favorited" : false,
      "full_text" : "new system at work does everything the old one did but slower and in purple",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1825803953632182272"
          ],
          "editableUntil" : "2024-08-20T08:55:59.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "47"
      ],
      "favorite_count" : "5",
      "id_str" : "1825803953632182272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1825803953632182272",
      "created_at" : "Tue Aug 20 07:55:59 +0000 2024",
      "favorited" : false,
      "full_text" : "the shower has two settings now, lava and wales",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1824957924766646272"
          ],
          "editableUntil" : "2024-08-18T00:54:10.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "63"
      ],
      "favorite_count" : "0",
      "id_str" : "1824957924766646272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1824957924766646272",
      "created_at" : "Sat Aug 17 23:54:10 +0000 2024",
      "favorited" : false,
      "full_text" : "opticians want £200 for me to see all this more clearly.. no ta",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1824167780807606272"
          ],
          "editableUntil" : "2024-08-15T20:34:25.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "79"
      ],
      "favorite_count" : "2",
      "id_str" : "1824167780807606272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1824167780807606272",
      "created_at" : "Thu Aug 15 19:34:25 +0000 2024",
      "favorited" : false,
      "full_text" : "train was £61 and i stood next to the toilet the whole way like a little butler",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1822701934474166272"
          ],
          "editableUntil" : "2024-08-11T19:29:40.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "kwaku_0000",
            "screen_name" : "kwaku_0000",
            "indices" : [
              "0",
              "11"
            ],
            "id_str" : "9000000000130834129",
            "id" : "9000000000130834129"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "46"
      ],
      "favorite_count" : "4",
      "id_str" : "1822701934474166272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1822701934474166272",
      "created_at" : "Sun Aug 11 18:29:40 +0000 2024",
      "favorited" : false,
      "full_text" : "@kwaku_0000 tbh i’d have just left the country",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1822690358195126272",
      "in_reply_to_user_id_str" : "9000000000130834129",
      "in_reply_to_screen_name" : "kwaku_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1822616710411190272"
          ],
          "editableUntil" : "2024-08-11T13:51:01.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "58"
      ],
      "favorite_count" : "2",
      "id_str" : "1822616710411190272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1822616710411190272",
      "created_at" : "Sun Aug 11 12:51:01 +0000 2024",
      "favorited" : false,
      "full_text" : "ugh. someone’s microwaved fish. in august. in this economy",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1820806629159862272"
          ],
          "editableUntil" : "2024-08-06T13:58:24.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : [
          {
            "url" : "https://t.co/demo092122",
            "expanded_url" : "https://petition.example.org/keep-them-open",
            "display_url" : "petition.example.org/keep-them-open",
            "indices" : [
              "60",
              "83"
            ]
          }
        ]
      },
      "display_text_range" : [
        "0",
        "83"
      ],
      "favorite_count" : "6",
      "id_str" : "1820806629159862272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1820806629159862272",
      "created_at" : "Tue Aug 06 12:58:24 +0000 2024",
      "favorited" : false,
      "full_text" : "go on, sign it, takes two minutes and it really annoys them https://t.co/demo092122",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1820585803248566272"
          ],
          "editableUntil" : "2024-08-05T23:20:55.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "branches_0000",
            "screen_name" : "branches_0000",
            "indices" : [
              "3",
              "17"
            ],
            "id_str" : "9000000001385829105",
            "id" : "9000000001385829105"
          }
        ],
        "urls" : [
          {
            "url" : "https://t.co/demo092122",
            "expanded_url" : "https://petition.example.org/keep-them-open",
            "display_url" : "petition.example.org/keep-them-open",
            "indices" : [
              "73",
              "96"
            ]
          }
        ]
      },
      "display_text_range" : [
        "0",
        "96"
      ],
      "favorite_count" : "5",
      "id_str" : "1820585803248566272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1820585803248566272",
      "created_at" : "Mon Aug 05 22:20:55 +0000 2024",
      "favorited" : false,
      "full_text" : "RT @branches_0000: 3,000 signatures and counting. Thank you, all of you. https://t.co/demo092122",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1819159102354358272"
          ],
          "editableUntil" : "2024-08-02T00:51:43.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "86"
      ],
      "favorite_count" : "2",
      "id_str" : "1819159102354358272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1819159102354358272",
      "created_at" : "Thu Aug 01 23:51:43 +0000 2024",
      "favorited" : false,
      "full_text" : "annual leave request from march has been approved ! for a week that’s already happened",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1818992999527350272"
          ],
          "editableUntil" : "2024-08-01T13:51:41.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "85"
      ],
      "favorite_count" : "1",
      "id_str" : "1818992999527350272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1818992999527350272",
      "created_at" : "Thu Aug 01 12:51:41 +0000 2024",
      "favorited" : false,
      "full_text" : "why am i the only person who can see that the dishwasher needs emptying. is it a gift",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1816827211936694272"
          ],
          "editableUntil" : "2024-07-26T14:25:37.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "58"
      ],
      "favorite_count" : "2",
      "id_str" : "1816827211936694272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1816827211936694272",
      "created_at" : "Fri Jul 26 13:25:37 +0000 2024",
      "favorited" : false,
      "full_text" : "bins not collected again and the foxes have had a festival",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1816242353992630272"
          ],
          "editableUntil" : "2024-07-24T23:41:36.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "51"
      ],
      "favorite_count" : "2",
      "id_str" : "1816242353992630272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1816242353992630272",
      "created_at" : "Wed Jul 24 22:41:36 +0000 2024",
      "favorited" : false,
      "full_text" : "why is the one warm room in this house the cupboard",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1816014104163254272"
          ],
          "editableUntil" : "2024-07-24T08:34:37.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "jazzybex_0000",
            "screen_name" : "jazzybex_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000000308590697",
            "id" : "9000000000308590697"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "37"
      ],
      "favorite_count" : "2",
      "id_str" : "1816014104163254272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1816014104163254272",
      "created_at" : "Wed Jul 24 07:34:37 +0000 2024",
      "favorited" : false,
      "full_text" : "@jazzybex_0000 shh you saw nothing xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1816004792808374272",
      "in_reply_to_user_id_str" : "9000000000308590697",
      "in_reply_to_screen_name" : "jazzybex_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1814640645764022272"
          ],
          "editableUntil" : "2024-07-20T13:36:59.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "28"
      ],
      "favorite_count" : "0",
      "id_str" : "1814640645764022272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1814640645764022272",
      "created_at" : "Sat Jul 20 12:36:59 +0000 2024",
      "favorited" : false,
      "full_text" : "oops. wrong account for that",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1813327899915190272"
          ],
          "editableUntil" : "2024-07-16T22:40:36.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "103"
      ],
      "favorite_count" : "5",
      "id_str" : "1813327899915190272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1813327899915190272",
      "created_at" : "Tue Jul 16 21:40:36 +0000 2024",
      "favorited" : false,
      "full_text" : "pfft, didn’t get it. they went w/ someone internal, which they knew when they made me do a presentation",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1812115859305398272"
          ],
          "editableUntil" : "2024-07-13T14:24:23.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "74"
      ],
      "favorite_count" : "4",
      "id_str" : "1812115859305398272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1812115859305398272",
      "created_at" : "Sat Jul 13 13:24:23 +0000 2024",
      "favorited" : false,
      "full_text" : "applied for a job and they want me to upload my cv and then type out my cv",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1811736912327606272"
          ],
          "editableUntil" : "2024-07-12T13:18:35.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "renters_0000",
            "screen_name" : "renters_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000000160437922",
            "id" : "9000000000160437922"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "68"
      ],
      "favorite_count" : "5",
      "id_str" : "1811736912327606272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1811736912327606272",
      "created_at" : "Fri Jul 12 12:18:35 +0000 2024",
      "favorited" : false,
      "full_text" : "@renters_0000 does that still count if it’s a rolling contract tho ?",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1811719799567286272",
      "in_reply_to_user_id_str" : "9000000000160437922",
      "in_reply_to_screen_name" : "renters_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1810048834991030272"
          ],
          "editableUntil" : "2024-07-07T21:30:46.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "47"
      ],
      "favorite_count" : "5",
      "id_str" : "1810048834991030272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1810048834991030272",
      "created_at" : "Sun Jul 07 20:30:46 +0000 2024",
      "favorited" : false,
      "full_text" : "reply all should need two keys like a submarine",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1809648157324214272"
          ],
          "editableUntil" : "2024-07-06T18:58:37.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "70"
      ],
      "favorite_count" : "0",
      "id_str" : "1809648157324214272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1809648157324214272",
      "created_at" : "Sat Jul 06 17:58:37 +0000 2024",
      "favorited" : false,
      "full_text" : "someone’s had my yoghurt. it had my name on. it had a drawing of me on",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1808930205725622272"
          ],
          "editableUntil" : "2024-07-04T19:25:44.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "60"
      ],
      "favorite_count" : "4",
      "id_str" : "1808930205725622272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1808930205725622272",
      "created_at" : "Thu Jul 04 18:25:44 +0000 2024",
      "favorited" : false,
      "full_text" : "landlord’s in portugal. the real one, not the one on my wall",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1807396860457910272"
          ],
          "editableUntil" : "2024-06-30T13:52:46.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "sendbiscuits",
            "indices" : [
              "55",
              "68"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "68"
      ],
      "favorite_count" : "5",
      "id_str" : "1807396860457910272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1807396860457910272",
      "created_at" : "Sun Jun 30 12:52:46 +0000 2024",
      "favorited" : false,
      "full_text" : "one fan between nine of us. we’ve drawn up a timetable #sendbiscuits",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1806451279786934272"
          ],
          "editableUntil" : "2024-06-27T23:15:22.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "71"
      ],
      "favorite_count" : "1",
      "id_str" : "1806451279786934272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1806451279786934272",
      "created_at" : "Thu Jun 27 22:15:22 +0000 2024",
      "favorited" : false,
      "full_text" : "it’s 29 degrees in here and the windows are painted shut for our safety",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1806418555827126272"
          ],
          "editableUntil" : "2024-06-27T21:05:20.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "kwaku_0000",
            "screen_name" : "kwaku_0000",
            "indices" : [
              "0",
              "11"
            ],
            "id_str" : "9000000000130834129",
            "id" : "9000000000130834129"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "47"
      ],
      "favorite_count" : "5",
      "id_str" : "1806418555827126272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1806418555827126272",
      "created_at" : "Thu Jun 27 20:05:20 +0000 2024",
      "favorited" : false,
      "full_text" : "@kwaku_0000 hahah stop, i’m meant to be working",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1806406727889846272",
      "in_reply_to_user_id_str" : "9000000000130834129",
      "in_reply_to_screen_name" : "kwaku_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1805954137322422272"
          ],
          "editableUntil" : "2024-06-26T14:19:54.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "77"
      ],
      "favorite_count" : "0",
      "id_str" : "1805954137322422272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1805954137322422272",
      "created_at" : "Wed Jun 26 13:19:54 +0000 2024",
      "favorited" : false,
      "full_text" : "wedding invite says no gifts just money. babe that’s the gift i have least of",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1803889533121462272"
          ],
          "editableUntil" : "2024-06-20T21:35:54.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "54"
      ],
      "favorite_count" : "5",
      "id_str" : "1803889533121462272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1803889533121462272",
      "created_at" : "Thu Jun 20 20:35:54 +0000 2024",
      "favorited" : false,
      "full_text" : "honestly who is buying all these houses. is it one man",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1803763557200822272"
          ],
          "editableUntil" : "2024-06-20T13:15:19.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "39"
      ],
      "favorite_count" : "4",
      "id_str" : "1803763557200822272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1803763557200822272",
      "created_at" : "Thu Jun 20 12:15:19 +0000 2024",
      "favorited" : false,
      "full_text" : "replacement bus driver asked US the way",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1801732746507190272"
          ],
          "editableUntil" : "2024-06-14T22:45:36.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "74"
      ],
      "favorite_count" : "4",
      "id_str" : "1801732746507190272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1801732746507190272",
      "created_at" : "Fri Jun 14 21:45:36 +0000 2024",
      "favorited" : false,
      "full_text" : "office fridge has a passive aggressive note on the passive aggressive note",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1801248581219254272"
          ],
          "editableUntil" : "2024-06-13T14:41:42.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "jazzybex_0000",
            "screen_name" : "jazzybex_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000000308590697",
            "id" : "9000000000308590697"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "50"
      ],
      "favorite_count" : "1",
      "id_str" : "1801248581219254272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1801248581219254272",
      "created_at" : "Thu Jun 13 13:41:42 +0000 2024",
      "favorited" : false,
      "full_text" : "@jazzybex_0000 ta love. i’m alright, just tired xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1801235998307254272",
      "in_reply_to_user_id_str" : "9000000000308590697",
      "in_reply_to_screen_name" : "jazzybex_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1800982121280438272"
          ],
          "editableUntil" : "2024-06-12T21:02:53.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "31"
      ],
      "favorite_count" : "3",
      "id_str" : "1800982121280438272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1800982121280438272",
      "created_at" : "Wed Jun 12 20:02:53 +0000 2024",
      "favorited" : false,
      "full_text" : "had a bath about it. bit better",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1799701633823670272"
          ],
          "editableUntil" : "2024-06-09T08:14:41.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "22"
      ],
      "favorite_count" : "1",
      "id_str" : "1799701633823670272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1799701633823670272",
      "created_at" : "Sun Jun 09 07:14:41 +0000 2024",
      "favorited" : false,
      "full_text" : "proper fuming actually",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1798860885586870272"
          ],
          "editableUntil" : "2024-06-07T00:33:51.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "savethebranches",
            "indices" : [
              "116",
              "132"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "132"
      ],
      "favorite_count" : "6",
      "id_str" : "1798860885586870272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1798860885586870272",
      "created_at" : "Thu Jun 06 23:33:51 +0000 2024",
      "favorited" : false,
      "full_text" : "councillor said libraries are “more of a mindset than a building”. ok you go and sit in a mindset when it’s raining #savethebranches",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1798462825165750272"
          ],
          "editableUntil" : "2024-06-05T22:12:06.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "branches_0000",
            "screen_name" : "branches_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000001385829105",
            "id" : "9000000001385829105"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "76"
      ],
      "favorite_count" : "6",
      "id_str" : "1798462825165750272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1798462825165750272",
      "created_at" : "Wed Jun 05 21:12:06 +0000 2024",
      "favorited" : false,
      "full_text" : "@branches_0000 how many came in the end ? i had to leave before the speeches",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1798443699139510272",
      "in_reply_to_user_id_str" : "9000000001385829105",
      "in_reply_to_screen_name" : "branches_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1797896648651702272"
          ],
          "editableUntil" : "2024-06-04T08:42:19.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "62"
      ],
      "favorite_count" : "6",
      "id_str" : "1797896648651702272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1797896648651702272",
      "created_at" : "Tue Jun 04 07:42:19 +0000 2024",
      "favorited" : false,
      "full_text" : "why does everything need an app. i just want to park a bicycle",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1795911828501430272"
          ],
          "editableUntil" : "2024-05-29T21:15:21.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : [
          {
            "url" : "https://t.co/demo078745",
            "expanded_url" : "https://millrace.example.org/leat-map",
            "display_url" : "millrace.example.org/leat-map",
            "indices" : [
              "72",
              "95"
            ]
          }
        ]
      },
      "display_text_range" : [
        "0",
        "95"
      ],
      "favorite_count" : "4",
      "id_str" : "1795911828501430272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1795911828501430272",
      "created_at" : "Wed May 29 20:15:21 +0000 2024",
      "favorited" : false,
      "full_text" : "they want to build flats right over this and nobody’s even mentioned it https://t.co/demo078745",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1795071931708342272"
          ],
          "editableUntil" : "2024-05-27T13:37:54.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "57"
      ],
      "favorite_count" : "1",
      "id_str" : "1795071931708342272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1795071931708342272",
      "created_at" : "Mon May 27 12:37:54 +0000 2024",
      "favorited" : false,
      "full_text" : "pfft. agent wants £25 to reprint a thing they lost.. bold",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1793764068029366272"
          ],
          "editableUntil" : "2024-05-23T23:00:55.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "50"
      ],
      "favorite_count" : "1",
      "id_str" : "1793764068029366272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1793764068029366272",
      "created_at" : "Thu May 23 22:00:55 +0000 2024",
      "favorited" : false,
      "full_text" : "the rota has been “simplified” and now needs a key",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1793261632353206272"
          ],
          "editableUntil" : "2024-05-22T13:44:25.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "47"
      ],
      "favorite_count" : "5",
      "id_str" : "1793261632353206272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1793261632353206272",
      "created_at" : "Wed May 22 12:44:25 +0000 2024",
      "favorited" : false,
      "full_text" : "woke up at 4 to worry about something from 2011",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1793023060341686272"
          ],
          "editableUntil" : "2024-05-21T21:56:25.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "jazzybex_0000",
            "screen_name" : "jazzybex_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000000308590697",
            "id" : "9000000000308590697"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "53"
      ],
      "favorite_count" : "4",
      "id_str" : "1793023060341686272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1793023060341686272",
      "created_at" : "Tue May 21 20:56:25 +0000 2024",
      "favorited" : false,
      "full_text" : "@jazzybex_0000 ugh, poor you. have you eaten tho ? xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1793009722454966272",
      "in_reply_to_user_id_str" : "9000000000308590697",
      "in_reply_to_screen_name" : "jazzybex_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1793010406126518272"
          ],
          "editableUntil" : "2024-05-21T21:06:08.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "kwaku_0000",
            "screen_name" : "kwaku_0000",
            "indices" : [
              "0",
              "11"
            ],
            "id_str" : "9000000000130834129",
            "id" : "9000000000130834129"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "52"
      ],
      "favorite_count" : "3",
      "id_str" : "1793010406126518272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1793010406126518272",
      "created_at" : "Tue May 21 20:06:08 +0000 2024",
      "favorited" : false,
      "full_text" : "@kwaku_0000 and ring pulls ! don’t forget ring pulls",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1792997319898038272",
      "in_reply_to_user_id_str" : "9000000000130834129",
      "in_reply_to_screen_name" : "kwaku_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1791442151666614272"
          ],
          "editableUntil" : "2024-05-17T13:14:27.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "kwaku_0000",
            "screen_name" : "kwaku_0000",
            "indices" : [
              "3",
              "14"
            ],
            "id_str" : "9000000000130834129",
            "id" : "9000000000130834129"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "46"
      ],
      "favorite_count" : "4",
      "id_str" : "1791442151666614272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1791442151666614272",
      "created_at" : "Fri May 17 12:14:27 +0000 2024",
      "favorited" : false,
      "full_text" : "RT @kwaku_0000: Today's small complaint: jars.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1791243438126006272"
          ],
          "editableUntil" : "2024-05-17T00:04:50.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "smallwins",
            "indices" : [
              "59",
              "69"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "69"
      ],
      "favorite_count" : "6",
      "id_str" : "1791243438126006272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1791243438126006272",
      "created_at" : "Thu May 16 23:04:50 +0000 2024",
      "favorited" : false,
      "full_text" : "got away w/ it. he sat in the wardrobe like a professional #smallwins",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1789919657063350272"
          ],
          "editableUntil" : "2024-05-13T08:24:36.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "92"
      ],
      "favorite_count" : "1",
      "id_str" : "1789919657063350272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1789919657063350272",
      "created_at" : "Mon May 13 07:24:36 +0000 2024",
      "favorited" : false,
      "full_text" : "inspection tomorrow so i’m hiding the cat, the cat’s bowl and the general concept of the cat",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1788183412339638272"
          ],
          "editableUntil" : "2024-05-08T13:25:23.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "68"
      ],
      "favorite_count" : "5",
      "id_str" : "1788183412339638272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1788183412339638272",
      "created_at" : "Wed May 08 12:25:23 +0000 2024",
      "favorited" : false,
      "full_text" : "pfft. we’re getting a consultant in to find out why there’s no money",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1787979309118390272"
          ],
          "editableUntil" : "2024-05-07T23:54:21.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "54"
      ],
      "favorite_count" : "5",
      "id_str" : "1787979309118390272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1787979309118390272",
      "created_at" : "Tue May 07 22:54:21 +0000 2024",
      "favorited" : false,
      "full_text" : "i’m 38 and i can’t afford cheese. it’s how much now ??",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1785804684129206272"
          ],
          "editableUntil" : "2024-05-01T23:53:10.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "64"
      ],
      "favorite_count" : "1",
      "id_str" : "1785804684129206272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1785804684129206272",
      "created_at" : "Wed May 01 22:53:10 +0000 2024",
      "favorited" : false,
      "full_text" : "bought the cheap bin bags. learned my lesson all down the stairs",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1785415154922422272"
          ],
          "editableUntil" : "2024-04-30T22:05:19.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "jazzybex_0000",
            "screen_name" : "jazzybex_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000000308590697",
            "id" : "9000000000308590697"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "57"
      ],
      "favorite_count" : "1",
      "id_str" : "1785415154922422272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1785415154922422272",
      "created_at" : "Tue Apr 30 21:05:19 +0000 2024",
      "favorited" : false,
      "full_text" : "@jazzybex_0000 i answered to it tho, that’s the worst bit",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1785400810402742272",
      "in_reply_to_user_id_str" : "9000000000308590697",
      "in_reply_to_screen_name" : "jazzybex_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1785368942080950272"
          ],
          "editableUntil" : "2024-04-30T19:01:41.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "40"
      ],
      "favorite_count" : "5",
      "id_str" : "1785368942080950272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1785368942080950272",
      "created_at" : "Tue Apr 30 18:01:41 +0000 2024",
      "favorited" : false,
      "full_text" : "the big boss visited and called me Tanya",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1784006300791734272"
          ],
          "editableUntil" : "2024-04-27T00:47:02.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "93"
      ],
      "favorite_count" : "2",
      "id_str" : "1784006300791734272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1784006300791734272",
      "created_at" : "Fri Apr 26 23:47:02 +0000 2024",
      "favorited" : false,
      "full_text" : "tried to book a gp appointment at 8.00 and was 34th in the queue. how. who are these athletes",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1783490082632630272"
          ],
          "editableUntil" : "2024-04-25T14:35:46.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "103"
      ],
      "favorite_count" : "5",
      "id_str" : "1783490082632630272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1783490082632630272",
      "created_at" : "Thu Apr 25 13:35:46 +0000 2024",
      "favorited" : false,
      "full_text" : "my cat Pumpernickel has shredded the letter from the letting agent and tbh that’s our official response",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1782892415284150272"
          ],
          "editableUntil" : "2024-04-23T23:00:51.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "renters_0000",
            "screen_name" : "renters_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000000160437922",
            "id" : "9000000000160437922"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "60"
      ],
      "favorite_count" : "4",
      "id_str" : "1782892415284150272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1782892415284150272",
      "created_at" : "Tue Apr 23 22:00:51 +0000 2024",
      "favorited" : false,
      "full_text" : "@renters_0000 he’s replied ! it says “noted”. is that good ?",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1782877315789750272",
      "in_reply_to_user_id_str" : "9000000000160437922",
      "in_reply_to_screen_name" : "renters_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1782194239828918272"
          ],
          "editableUntil" : "2024-04-22T00:46:33.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "47"
      ],
      "favorite_count" : "5",
      "id_str" : "1782194239828918272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1782194239828918272",
      "created_at" : "Sun Apr 21 23:46:33 +0000 2024",
      "favorited" : false,
      "full_text" : "honestly i’d go on strike just for the sit down",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1780866792944566272"
          ],
          "editableUntil" : "2024-04-18T08:51:45.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "sendbiscuits",
            "indices" : [
              "55",
              "68"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "68"
      ],
      "favorite_count" : "5",
      "id_str" : "1780866792944566272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1780866792944566272",
      "created_at" : "Thu Apr 18 07:51:45 +0000 2024",
      "favorited" : false,
      "full_text" : "three people off sick and guess who’s doing saturday 🙃 #sendbiscuits",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1779852975141814272"
          ],
          "editableUntil" : "2024-04-15T13:43:12.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "92"
      ],
      "favorite_count" : "1",
      "id_str" : "1779852975141814272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1779852975141814272",
      "created_at" : "Mon Apr 15 12:43:12 +0000 2024",
      "favorited" : false,
      "full_text" : "van parked in the bike lane w/ his hazards on, so that’s fine then, that makes it a car park",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1779635798274998272"
          ],
          "editableUntil" : "2024-04-14T23:20:13.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "60"
      ],
      "favorite_count" : "4",
      "id_str" : "1779635798274998272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1779635798274998272",
      "created_at" : "Sun Apr 14 22:20:13 +0000 2024",
      "favorited" : false,
      "full_text" : "told to do more w/ less. asked how much less. nobody laughed",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1778175404536758272"
          ],
          "editableUntil" : "2024-04-10T22:37:08.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "78"
      ],
      "favorite_count" : "1",
      "id_str" : "1778175404536758272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1778175404536758272",
      "created_at" : "Wed Apr 10 21:37:08 +0000 2024",
      "favorited" : false,
      "full_text" : "the damp patch now looks like portugal. it used to look like the isle of wight",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1776726473831350272"
          ],
          "editableUntil" : "2024-04-06T22:39:36.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "kwaku_0000",
            "screen_name" : "kwaku_0000",
            "indices" : [
              "0",
              "11"
            ],
            "id_str" : "9000000000130834129",
            "id" : "9000000000130834129"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "40"
      ],
      "favorite_count" : "5",
      "id_str" : "1776726473831350272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1776726473831350272",
      "created_at" : "Sat Apr 06 21:39:36 +0000 2024",
      "favorited" : false,
      "full_text" : "@kwaku_0000 nooo that’s so much worse xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1776716407501750272",
      "in_reply_to_user_id_str" : "9000000000130834129",
      "in_reply_to_screen_name" : "kwaku_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1776373594452918272"
          ],
          "editableUntil" : "2024-04-05T23:17:23.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "smallwins",
            "indices" : [
              "51",
              "61"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "61"
      ],
      "favorite_count" : "5",
      "id_str" : "1776373594452918272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1776373594452918272",
      "created_at" : "Fri Apr 05 22:17:23 +0000 2024",
      "favorited" : false,
      "full_text" : "gave myself a little treat of not opening the post #smallwins",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1775967543882678272"
          ],
          "editableUntil" : "2024-04-04T20:23:53.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "57"
      ],
      "favorite_count" : "1",
      "id_str" : "1775967543882678272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1775967543882678272",
      "created_at" : "Thu Apr 04 19:23:53 +0000 2024",
      "favorited" : false,
      "full_text" : "my sister Bryony has opinions about my life again. lovely",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1774427923936182272"
          ],
          "editableUntil" : "2024-03-31T14:25:59.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "75"
      ],
      "favorite_count" : "5",
      "id_str" : "1774427923936182272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1774427923936182272",
      "created_at" : "Sun Mar 31 13:25:59 +0000 2024",
      "favorited" : false,
      "full_text" : "got cc’d into an argument and i’m enjoying it more than any telly this year",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1773257381770166272"
          ],
          "editableUntil" : "2024-03-28T08:54:40.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "58"
      ],
      "favorite_count" : "2",
      "id_str" : "1773257381770166272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1773257381770166272",
      "created_at" : "Thu Mar 28 07:54:40 +0000 2024",
      "favorited" : false,
      "full_text" : "energy company owes me £140 and is being very shy about it",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1773107817083830272"
          ],
          "editableUntil" : "2024-03-27T23:00:21.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "branches_0000",
            "screen_name" : "branches_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000001385829105",
            "id" : "9000000001385829105"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "84"
      ],
      "favorite_count" : "0",
      "id_str" : "1773107817083830272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1773107817083830272",
      "created_at" : "Wed Mar 27 22:00:21 +0000 2024",
      "favorited" : false,
      "full_text" : "@branches_0000 i can do leaflets but i can’t be in any photos, work would have a fit",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1773086677791670272",
      "in_reply_to_user_id_str" : "9000000001385829105",
      "in_reply_to_screen_name" : "branches_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1772391794865078272"
          ],
          "editableUntil" : "2024-03-25T23:35:08.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "savethebranches",
            "indices" : [
              "66",
              "82"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "82"
      ],
      "favorite_count" : "5",
      "id_str" : "1772391794865078272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1772391794865078272",
      "created_at" : "Mon Mar 25 22:35:08 +0000 2024",
      "favorited" : false,
      "full_text" : "filled it in. used the word “shameful” twice, felt like a duchess #savethebranches",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1770803722318774272"
          ],
          "editableUntil" : "2024-03-21T14:24:42.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "branches_0000",
            "screen_name" : "branches_0000",
            "indices" : [
              "3",
              "17"
            ],
            "id_str" : "9000000001385829105",
            "id" : "9000000001385829105"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "100"
      ],
      "favorite_count" : "2",
      "id_str" : "1770803722318774272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1770803722318774272",
      "created_at" : "Thu Mar 21 13:24:42 +0000 2024",
      "favorited" : false,
      "full_text" : "RT @branches_0000: Four branch libraries could close under the new plan. The consultation ends soon.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1770782465586102272"
          ],
          "editableUntil" : "2024-03-21T13:00:14.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "56"
      ],
      "favorite_count" : "0",
      "id_str" : "1770782465586102272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1770782465586102272",
      "created_at" : "Thu Mar 21 12:00:14 +0000 2024",
      "favorited" : false,
      "full_text" : "why do i say “no worries” when there are so many worries",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1768396632224694272"
          ],
          "editableUntil" : "2024-03-14T22:59:47.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : [
          {
            "url" : "https://t.co/demo736787",
            "expanded_url" : "https://council.example.org/budget-consultation",
            "display_url" : "council.example.org/budget-consultation",
            "indices" : [
              "98",
              "121"
            ]
          }
        ]
      },
      "display_text_range" : [
        "0",
        "121"
      ],
      "favorite_count" : "2",
      "id_str" : "1768396632224694272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1768396632224694272",
      "created_at" : "Thu Mar 14 21:59:47 +0000 2024",
      "favorited" : false,
      "full_text" : "read the whole budget consultation bc i’m a glutton for punishment. page 41 is where they hide it https://t.co/demo736787",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1767681163654070272"
          ],
          "editableUntil" : "2024-03-12T23:36:46.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "63"
      ],
      "favorite_count" : "0",
      "id_str" : "1767681163654070272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1767681163654070272",
      "created_at" : "Tue Mar 12 22:36:46 +0000 2024",
      "favorited" : false,
      "full_text" : "pfft. mandatory wellbeing webinar has been scheduled over lunch",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1767319283299254272"
          ],
          "editableUntil" : "2024-03-11T23:38:47.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "40"
      ],
      "favorite_count" : "5",
      "id_str" : "1767319283299254272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1767319283299254272",
      "created_at" : "Mon Mar 11 22:38:47 +0000 2024",
      "favorited" : false,
      "full_text" : "the plumber came ! looked at it ! left !",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1766165635789750272"
          ],
          "editableUntil" : "2024-03-08T19:14:36.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "jazzybex_0000",
            "screen_name" : "jazzybex_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000000308590697",
            "id" : "9000000000308590697"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "49"
      ],
      "favorite_count" : "0",
      "id_str" : "1766165635789750272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1766165635789750272",
      "created_at" : "Fri Mar 08 18:14:36 +0000 2024",
      "favorited" : false,
      "full_text" : "@jazzybex_0000 i mean.. at least he texted back ?",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1766153304535990272",
      "in_reply_to_user_id_str" : "9000000000308590697",
      "in_reply_to_screen_name" : "jazzybex_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1765639183528886272"
          ],
          "editableUntil" : "2024-03-07T08:22:40.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "47"
      ],
      "favorite_count" : "5",
      "id_str" : "1765639183528886272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1765639183528886272",
      "created_at" : "Thu Mar 07 07:22:40 +0000 2024",
      "favorited" : false,
      "full_text" : "dentist has a waiting list for the waiting list",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1765155798381494272"
          ],
          "editableUntil" : "2024-03-06T00:21:52.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "55"
      ],
      "favorite_count" : "6",
      "id_str" : "1765155798381494272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1765155798381494272",
      "created_at" : "Tue Mar 05 23:21:52 +0000 2024",
      "favorited" : false,
      "full_text" : "honestly the cheek of a self checkout asking how it did",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1763838426215350272"
          ],
          "editableUntil" : "2024-03-02T09:07:06.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "93"
      ],
      "favorite_count" : "2",
      "id_str" : "1763838426215350272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1763838426215350272",
      "created_at" : "Sat Mar 02 08:07:06 +0000 2024",
      "favorited" : false,
      "full_text" : "nine years as a library assistant and a man explained my own job to me today and got it wrong",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1763278742483894272"
          ],
          "editableUntil" : "2024-02-29T20:03:07.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "73"
      ],
      "favorite_count" : "3",
      "id_str" : "1763278742483894272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1763278742483894272",
      "created_at" : "Thu Feb 29 19:03:07 +0000 2024",
      "favorited" : false,
      "full_text" : "honestly the state of the potholes in Shrewsbury, i nearly lost a filling",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1761526223860662272"
          ],
          "editableUntil" : "2024-02-24T23:59:14.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "55"
      ],
      "favorite_count" : "6",
      "id_str" : "1761526223860662272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1761526223860662272",
      "created_at" : "Sat Feb 24 22:59:14 +0000 2024",
      "favorited" : false,
      "full_text" : "next door have bought a drum kit. for the baby i assume",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1760649295557558272"
          ],
          "editableUntil" : "2024-02-22T13:54:38.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "kwaku_0000",
            "screen_name" : "kwaku_0000",
            "indices" : [
              "0",
              "11"
            ],
            "id_str" : "9000000000130834129",
            "id" : "9000000000130834129"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "30"
      ],
      "favorite_count" : "2",
      "id_str" : "1760649295557558272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1760649295557558272",
      "created_at" : "Thu Feb 22 12:54:38 +0000 2024",
      "favorited" : false,
      "full_text" : "@kwaku_0000 oof. solidarity xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1760641745810358272",
      "in_reply_to_user_id_str" : "9000000000130834129",
      "in_reply_to_screen_name" : "kwaku_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1760436212331446272"
          ],
          "editableUntil" : "2024-02-21T23:47:55.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "106"
      ],
      "favorite_count" : "1",
      "id_str" : "1760436212331446272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1760436212331446272",
      "created_at" : "Wed Feb 21 22:47:55 +0000 2024",
      "favorited" : false,
      "full_text" : "staff survey is “completely anonymous” and question one is which branch and question two is your job title",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1758762508874678272"
          ],
          "editableUntil" : "2024-02-17T08:57:13.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "61"
      ],
      "favorite_count" : "5",
      "id_str" : "1758762508874678272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1758762508874678272",
      "created_at" : "Sat Feb 17 07:57:13 +0000 2024",
      "favorited" : false,
      "full_text" : "can’t afford to move, can’t afford to stay, can afford a twix",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1758562239247286272"
          ],
          "editableUntil" : "2024-02-16T19:41:25.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "smallwins",
            "indices" : [
              "71",
              "81"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "81"
      ],
      "favorite_count" : "4",
      "id_str" : "1758562239247286272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1758562239247286272",
      "created_at" : "Fri Feb 16 18:41:25 +0000 2024",
      "favorited" : false,
      "full_text" : "ate lunch in the stock cupboard so nobody could ask me anything. 10/10 #smallwins",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1757170585957302272"
          ],
          "editableUntil" : "2024-02-12T23:31:29.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "renters_0000",
            "screen_name" : "renters_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000000160437922",
            "id" : "9000000000160437922"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "70"
      ],
      "favorite_count" : "0",
      "id_str" : "1757170585957302272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1757170585957302272",
      "created_at" : "Mon Feb 12 22:31:29 +0000 2024",
      "favorited" : false,
      "full_text" : "@renters_0000 ooh i didn’t know that ! does it apply to deposits too ?",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1757152969880502272",
      "in_reply_to_user_id_str" : "9000000000160437922",
      "in_reply_to_screen_name" : "renters_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1756026849588150272"
          ],
          "editableUntil" : "2024-02-09T19:46:41.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "renters_0000",
            "screen_name" : "renters_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000000160437922",
            "id" : "9000000000160437922"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "69"
      ],
      "favorite_count" : "6",
      "id_str" : "1756026849588150272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1756026849588150272",
      "created_at" : "Fri Feb 09 18:46:41 +0000 2024",
      "favorited" : false,
      "full_text" : "@renters_0000 thank you, that’s really helpful. sending it tonight xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1756009485169590272",
      "in_reply_to_user_id_str" : "9000000000160437922",
      "in_reply_to_screen_name" : "renters_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1755855805871030272"
          ],
          "editableUntil" : "2024-02-09T08:27:01.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "43"
      ],
      "favorite_count" : "1",
      "id_str" : "1755855805871030272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1755855805871030272",
      "created_at" : "Fri Feb 09 07:27:01 +0000 2024",
      "favorited" : false,
      "full_text" : "he just let himself in ! i was in a towel !",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1755692790051766272"
          ],
          "editableUntil" : "2024-02-08T21:39:15.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "renters_0000",
            "screen_name" : "renters_0000",
            "indices" : [
              "3",
              "16"
            ],
            "id_str" : "9000000000160437922",
            "id" : "9000000000160437922"
          }
        ],
        "urls" : [
          {
            "url" : "https://t.co/demo836349",
            "expanded_url" : "https://renters.example.org/visits",
            "display_url" : "renters.example.org/visits",
            "indices" : [
              "83",
              "106"
            ]
          }
        ]
      },
      "display_text_range" : [
        "0",
        "106"
      ],
      "favorite_count" : "1",
      "id_str" : "1755692790051766272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1755692790051766272",
      "created_at" : "Thu Feb 08 20:39:15 +0000 2024",
      "favorited" : false,
      "full_text" : "RT @renters_0000: Your landlord must give notice before a visit. Know your rights: https://t.co/demo836349",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1754578317341622272"
          ],
          "editableUntil" : "2024-02-05T19:50:44.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "77"
      ],
      "favorite_count" : "0",
      "id_str" : "1754578317341622272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1754578317341622272",
      "created_at" : "Mon Feb 05 18:50:44 +0000 2024",
      "favorited" : false,
      "full_text" : "they’ve cut our hours and called it “a refreshed offer”. proper insulting tbh",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1754242651386806272"
          ],
          "editableUntil" : "2024-02-04T21:36:55.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "71"
      ],
      "favorite_count" : "1",
      "id_str" : "1754242651386806272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1754242651386806272",
      "created_at" : "Sun Feb 04 20:36:55 +0000 2024",
      "favorited" : false,
      "full_text" : "been on hold to the council for 48 minutes and i’ve started harmonising",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1751668695102390272"
          ],
          "editableUntil" : "2024-01-28T19:08:56.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "64"
      ],
      "favorite_count" : "1",
      "id_str" : "1751668695102390272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1751668695102390272",
      "created_at" : "Sun Jan 28 18:08:56 +0000 2024",
      "favorited" : false,
      "full_text" : "why is the printer always my problem. i have a degree in history",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1750989876360118272"
          ],
          "editableUntil" : "2024-01-26T22:11:33.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "jazzybex_0000",
            "screen_name" : "jazzybex_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000000308590697",
            "id" : "9000000000308590697"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "43"
      ],
      "favorite_count" : "1",
      "id_str" : "1750989876360118272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1750989876360118272",
      "created_at" : "Fri Jan 26 21:11:33 +0000 2024",
      "favorited" : false,
      "full_text" : "@jazzybex_0000 hahah yep, every single time",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1750979055055798272",
      "in_reply_to_user_id_str" : "9000000000308590697",
      "in_reply_to_screen_name" : "jazzybex_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1749919963935670272"
          ],
          "editableUntil" : "2024-01-23T23:20:06.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "rentinglife",
            "indices" : [
              "67",
              "79"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "79"
      ],
      "favorite_count" : "2",
      "id_str" : "1749919963935670272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1749919963935670272",
      "created_at" : "Tue Jan 23 22:20:06 +0000 2024",
      "favorited" : false,
      "full_text" : "rent’s going up £90 and in return i get the same house but older 🙃 #rentinglife",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1749350427784118272"
          ],
          "editableUntil" : "2024-01-22T09:36:58.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "38"
      ],
      "favorite_count" : "3",
      "id_str" : "1749350427784118272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1749350427784118272",
      "created_at" : "Mon Jan 22 08:36:58 +0000 2024",
      "favorited" : false,
      "full_text" : "ugh. boiler’s making the noise again..",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1749122995844022272"
          ],
          "editableUntil" : "2024-01-21T18:33:14.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "67"
      ],
      "favorite_count" : "4",
      "id_str" : "1749122995844022272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1749122995844022272",
      "created_at" : "Sun Jan 21 17:33:14 +0000 2024",
      "favorited" : false,
      "full_text" : "the lift’s been “awaiting a part” so long i think they’re mining it",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1748048100586422272"
          ],
          "editableUntil" : "2024-01-18T19:21:59.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "83"
      ],
      "favorite_count" : "6",
      "id_str" : "1748048100586422272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1748048100586422272",
      "created_at" : "Thu Jan 18 18:21:59 +0000 2024",
      "favorited" : false,
      "full_text" : "the new manager says “going forward” so much i’m amazed she’s still in the building",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1746297251296182272"
          ],
          "editableUntil" : "2024-01-13T23:24:44.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "renters_0000",
            "screen_name" : "renters_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000000160437922",
            "id" : "9000000000160437922"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "80"
      ],
      "favorite_count" : "3",
      "id_str" : "1746297251296182272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1746297251296182272",
      "created_at" : "Sat Jan 13 22:24:44 +0000 2024",
      "favorited" : false,
      "full_text" : "@renters_0000 is there a template letter for this ? he’s ignored three texts now",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1746277118636982272",
      "in_reply_to_user_id_str" : "9000000000160437922",
      "in_reply_to_screen_name" : "renters_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1746278527923126272"
          ],
          "editableUntil" : "2024-01-13T22:10:20.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "104"
      ],
      "favorite_count" : "6",
      "id_str" : "1746278527923126272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1746278527923126272",
      "created_at" : "Sat Jan 13 21:10:20 +0000 2024",
      "favorited" : false,
      "full_text" : "i catch the 7.42 bus every morning. it didn’t come. next bus also didn’t come. starting to think it’s me",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1745784845759414272"
          ],
          "editableUntil" : "2024-01-12T13:28:37.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "80"
      ],
      "favorite_count" : "3",
      "id_str" : "1745784845759414272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1745784845759414272",
      "created_at" : "Fri Jan 12 12:28:37 +0000 2024",
      "favorited" : false,
      "full_text" : "honestly if one more meeting could’ve been an email i’m going to become an email",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1743916950221750272"
          ],
          "editableUntil" : "2024-01-07T09:46:16.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "tamsinquillowby",
            "screen_name" : "tamsinquillowby",
            "indices" : [
              "3",
              "19"
            ],
            "id_str" : "9000000003334924841",
            "id" : "9000000003334924841"
          }
        ],
        "urls" : [
          {
            "url" : "https://t.co/demo236712",
            "expanded_url" : "https://seedswap.example.org/coton-hill",
            "display_url" : "seedswap.example.org/coton-hill",
            "indices" : [
              "108",
              "131"
            ]
          }
        ]
      },
      "display_text_range" : [
        "0",
        "131"
      ],
      "favorite_count" : "5",
      "id_str" : "1743916950221750272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1743916950221750272",
      "created_at" : "Sun Jan 07 08:46:16 +0000 2024",
      "favorited" : false,
      "full_text" : "RT @tamsinquillowby: the library’s seed swap is back ! bring what you’ve got, take what you’ll actually sow https://t.co/demo236712",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1743175812510646272"
          ],
          "editableUntil" : "2024-01-05T08:41:15.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "rentinglife",
            "indices" : [
              "88",
              "100"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "100"
      ],
      "favorite_count" : "2",
      "id_str" : "1743175812510646272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1743175812510646272",
      "created_at" : "Fri Jan 05 07:41:15 +0000 2024",
      "favorited" : false,
      "full_text" : "landlord says the mould is bc we’re “breathing too much indoors”. will try and cut down #rentinglife",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1742156193985462272"
          ],
          "editableUntil" : "2024-01-02T13:09:39.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "57"
      ],
      "favorite_count" : "1",
      "id_str" : "1742156193985462272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1742156193985462272",
      "created_at" : "Tue Jan 02 12:09:39 +0000 2024",
      "favorited" : false,
      "full_text" : "right then. made this so i can moan without my mum seeing",
      "lang" : "en"
    }
  }
]