window.YTD.tweets.part0 = [
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1873113018397622272"
          ],
          "editableUntil" : "2024-12-28T22:05:19.000Z",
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
      "id_str" : "1873113018397622272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1873113018397622272",
      "created_at" : "Sat Dec 28 21:05:19 +0000 2024",
      "favorited" : false,
      "full_text" : "52 books this year if you count the one about diggers. i’m counting it",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1871615949665206272"
          ],
          "editableUntil" : "2024-12-24T18:56:30.000Z",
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
        "72"
      ],
      "favorite_count" : "2",
      "id_str" : "1871615949665206272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1871615949665206272",
      "created_at" : "Tue Dec 24 17:56:30 +0000 2024",
      "favorited" : false,
      "full_text" : "don’t know what day it is, have eaten a lot of cheese, no complaints tbh",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1871245475181494272"
          ],
          "editableUntil" : "2024-12-23T18:24:22.000Z",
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
            "name" : "marguerite_0000",
            "screen_name" : "marguerite_0000",
            "indices" : [
              "0",
              "16"
            ],
            "id_str" : "9000000002157666044",
            "id" : "9000000002157666044"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "59"
      ],
      "favorite_count" : "3",
      "id_str" : "1871245475181494272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1871245475181494272",
      "created_at" : "Mon Dec 23 17:24:22 +0000 2024",
      "favorited" : false,
      "full_text" : "@marguerite_0000 and to you ! hope you get a proper rest xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1871230627345334272",
      "in_reply_to_user_id_str" : "9000000002157666044",
      "in_reply_to_screen_name" : "marguerite_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1869833924113334272"
          ],
          "editableUntil" : "2024-12-19T20:55:22.000Z",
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
      "id_str" : "1869833924113334272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1869833924113334272",
      "created_at" : "Thu Dec 19 19:55:22 +0000 2024",
      "favorited" : false,
      "full_text" : "sprouts from my own plot ! five of them. one each and a spare",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1869813002924982272"
          ],
          "editableUntil" : "2024-12-19T19:32:14.000Z",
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
      "id_str" : "1869813002924982272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1869813002924982272",
      "created_at" : "Thu Dec 19 18:32:14 +0000 2024",
      "favorited" : false,
      "full_text" : "wrapping presents w/ the last four inches of sellotape like it’s a bomb disposal",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1868762174583734272"
          ],
          "editableUntil" : "2024-12-16T21:56:37.000Z",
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
      "id_str" : "1868762174583734272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1868762174583734272",
      "created_at" : "Mon Dec 16 20:56:37 +0000 2024",
      "favorited" : false,
      "full_text" : "tree’s up. cat’s up the tree",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1868196207784886272"
          ],
          "editableUntil" : "2024-12-15T08:27:40.000Z",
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
        "44"
      ],
      "favorite_count" : "2",
      "id_str" : "1868196207784886272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1868196207784886272",
      "created_at" : "Sun Dec 15 07:27:40 +0000 2024",
      "favorited" : false,
      "full_text" : "@jazzybex_0000 hahah stop it i’m on the desk",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1868185134822326272",
      "in_reply_to_user_id_str" : "9000000000308590697",
      "in_reply_to_screen_name" : "jazzybex_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1866380585857974272"
          ],
          "editableUntil" : "2024-12-10T08:13:02.000Z",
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
      "id_str" : "1866380585857974272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1866380585857974272",
      "created_at" : "Tue Dec 10 07:13:02 +0000 2024",
      "favorited" : false,
      "full_text" : "carols have started at choir and i’ve already lost the descant",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1865870772401078272"
          ],
          "editableUntil" : "2024-12-08T22:27:13.000Z",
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
      "id_str" : "1865870772401078272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1865870772401078272",
      "created_at" : "Sun Dec 08 21:27:13 +0000 2024",
      "favorited" : false,
      "full_text" : "honestly the first mince pie is always the best one and yet i keep checking",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1865013356000182272"
          ],
          "editableUntil" : "2024-12-06T13:40:09.000Z",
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
            "url" : "https://t.co/demo050432",
            "expanded_url" : "https://library.example.org/warm-room",
            "display_url" : "library.example.org/warm-room",
            "indices" : [
              "104",
              "127"
            ]
          }
        ]
      },
      "display_text_range" : [
        "0",
        "127"
      ],
      "favorite_count" : "1",
      "id_str" : "1865013356000182272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1865013356000182272",
      "created_at" : "Fri Dec 06 12:40:09 +0000 2024",
      "favorited" : false,
      "full_text" : "we’ve got a warm room and free tea at the library all winter, no need to borrow anything. tell your nan https://t.co/demo050432",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1864957303321526272"
          ],
          "editableUntil" : "2024-12-06T09:57:25.000Z",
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
      "id_str" : "1864957303321526272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1864957303321526272",
      "created_at" : "Fri Dec 06 08:57:25 +0000 2024",
      "favorited" : false,
      "full_text" : "@kwaku_0000 yeah fine thanks, just my pride and a bit of elbow",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1864941700510646272",
      "in_reply_to_user_id_str" : "9000000000130834129",
      "in_reply_to_screen_name" : "kwaku_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1863290407220150272"
          ],
          "editableUntil" : "2024-12-01T19:33:46.000Z",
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
      "id_str" : "1863290407220150272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1863290407220150272",
      "created_at" : "Sun Dec 01 18:33:46 +0000 2024",
      "favorited" : false,
      "full_text" : "leaves on the cycle path are basically soap now, go careful everyone",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1863287475401654272"
          ],
          "editableUntil" : "2024-12-01T19:22:07.000Z",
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
      "id_str" : "1863287475401654272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1863287475401654272",
      "created_at" : "Sun Dec 01 18:22:07 +0000 2024",
      "favorited" : false,
      "full_text" : "stirred the christmas pudding and wished for a dishwasher",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1862051112022966272"
          ],
          "editableUntil" : "2024-11-28T09:29:15.000Z",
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
      "id_str" : "1862051112022966272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1862051112022966272",
      "created_at" : "Thu Nov 28 08:29:15 +0000 2024",
      "favorited" : false,
      "full_text" : "seed catalogue’s arrived. nobody let me near my bank card",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1860592354063286272"
          ],
          "editableUntil" : "2024-11-24T08:52:40.000Z",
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
            "name" : "priyakv_0000",
            "screen_name" : "priyakv_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000001463083791",
            "id" : "9000000001463083791"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "80"
      ],
      "favorite_count" : "3",
      "id_str" : "1860592354063286272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1860592354063286272",
      "created_at" : "Sun Nov 24 07:52:40 +0000 2024",
      "favorited" : false,
      "full_text" : "@priyakv_0000 aw you didn’t have to do that ! it’s going straight on the wall xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1860572221404086272",
      "in_reply_to_user_id_str" : "9000000001463083791",
      "in_reply_to_screen_name" : "priyakv_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1859865820918710272"
          ],
          "editableUntil" : "2024-11-22T08:45:41.000Z",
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
        "53"
      ],
      "favorite_count" : "4",
      "id_str" : "1859865820918710272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1859865820918710272",
      "created_at" : "Fri Nov 22 07:45:41 +0000 2024",
      "favorited" : false,
      "full_text" : "flu jab done, was very brave, did not get a sticker 🙃",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1859220405613494272"
          ],
          "editableUntil" : "2024-11-20T14:01:02.000Z",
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
      "id_str" : "1859220405613494272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1859220405613494272",
      "created_at" : "Wed Nov 20 13:01:02 +0000 2024",
      "favorited" : false,
      "full_text" : "darned a sock ! it’s lumpy and i can’t wear it but still",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1858770662978486272"
          ],
          "editableUntil" : "2024-11-19T08:13:55.000Z",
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
      "id_str" : "1858770662978486272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1858770662978486272",
      "created_at" : "Tue Nov 19 07:13:55 +0000 2024",
      "favorited" : false,
      "full_text" : "new bike lights are so bright i think i just woke up a field",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1856746638668726272"
          ],
          "editableUntil" : "2024-11-13T18:11:10.000Z",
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
      "id_str" : "1856746638668726272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1856746638668726272",
      "created_at" : "Wed Nov 13 17:11:10 +0000 2024",
      "favorited" : false,
      "full_text" : "fireworks going off and the cat’s in the airing cupboard w/ my best towel",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1856072601433014272"
          ],
          "editableUntil" : "2024-11-11T21:32:47.000Z",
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
            "name" : "ollie_0000",
            "screen_name" : "ollie_0000",
            "indices" : [
              "0",
              "11"
            ],
            "id_str" : "9000000000805184612",
            "id" : "9000000000805184612"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "98"
      ],
      "favorite_count" : "0",
      "id_str" : "1856072601433014272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1856072601433014272",
      "created_at" : "Mon Nov 11 20:32:47 +0000 2024",
      "favorited" : false,
      "full_text" : "@ollie_0000 is it the one that goes up at the end or the one that goes down ? i’ve been doing both",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1856047938925494272",
      "in_reply_to_user_id_str" : "9000000000805184612",
      "in_reply_to_screen_name" : "ollie_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1855877222364086272"
          ],
          "editableUntil" : "2024-11-11T08:36:25.000Z",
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
      "id_str" : "1855877222364086272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1855877222364086272",
      "created_at" : "Mon Nov 11 07:36:25 +0000 2024",
      "favorited" : false,
      "full_text" : "grew one (1) pumpkin and it’s the size of a satsuma. carving it anyway",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1855156049540022272"
          ],
          "editableUntil" : "2024-11-09T08:50:44.000Z",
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
      "id_str" : "1855156049540022272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1855156049540022272",
      "created_at" : "Sat Nov 09 07:50:44 +0000 2024",
      "favorited" : false,
      "full_text" : "pfft. why is it dark. i was using that",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1854142936380342272"
          ],
          "editableUntil" : "2024-11-06T13:44:59.000Z",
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
      "id_str" : "1854142936380342272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1854142936380342272",
      "created_at" : "Wed Nov 06 12:44:59 +0000 2024",
      "favorited" : false,
      "full_text" : "someone’s brought back a book that was due in 1994 and honestly i just shook his hand",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1852249828881334272"
          ],
          "editableUntil" : "2024-11-01T08:22:27.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "allotment",
            "indices" : [
              "41",
              "51"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "51"
      ],
      "favorite_count" : "2",
      "id_str" : "1852249828881334272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1852249828881334272",
      "created_at" : "Fri Nov 01 07:22:27 +0000 2024",
      "favorited" : false,
      "full_text" : "garlic’s in. see you in july little guys #allotment",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1852106463376310272"
          ],
          "editableUntil" : "2024-10-31T22:52:46.000Z",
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
        "64"
      ],
      "favorite_count" : "1",
      "id_str" : "1852106463376310272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1852106463376310272",
      "created_at" : "Thu Oct 31 21:52:46 +0000 2024",
      "favorited" : false,
      "full_text" : "@jazzybex_0000 i’ll ring you in a bit, just wrestling a duvet xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1852090357248950272",
      "in_reply_to_user_id_str" : "9000000000308590697",
      "in_reply_to_screen_name" : "jazzybex_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1851613179671478272"
          ],
          "editableUntil" : "2024-10-30T14:12:38.000Z",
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
        "59"
      ],
      "favorite_count" : "3",
      "id_str" : "1851613179671478272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1851613179671478272",
      "created_at" : "Wed Oct 30 13:12:38 +0000 2024",
      "favorited" : false,
      "full_text" : "soup season ! i have one recipe and it’s “things, in a pan”",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1850088055239606272"
          ],
          "editableUntil" : "2024-10-26T09:12:20.000Z",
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
      "id_str" : "1850088055239606272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1850088055239606272",
      "created_at" : "Sat Oct 26 08:12:20 +0000 2024",
      "favorited" : false,
      "full_text" : "heron on the weir again, looking like he’s waiting for a refund",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1849069011334070272"
          ],
          "editableUntil" : "2024-10-23T13:43:01.000Z",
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
        "37"
      ],
      "favorite_count" : "2",
      "id_str" : "1849069011334070272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1849069011334070272",
      "created_at" : "Wed Oct 23 12:43:01 +0000 2024",
      "favorited" : false,
      "full_text" : "the light on the river just now tho..",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1848785547686838272"
          ],
          "editableUntil" : "2024-10-22T18:56:38.000Z",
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
              "49",
              "59"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "59"
      ],
      "favorite_count" : "3",
      "id_str" : "1848785547686838272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1848785547686838272",
      "created_at" : "Tue Oct 22 17:56:38 +0000 2024",
      "favorited" : false,
      "full_text" : "found a conker so shiny i had to show a stranger #smallwins",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1848135703196598272"
          ],
          "editableUntil" : "2024-10-20T23:54:23.000Z",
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
            "name" : "marguerite_0000",
            "screen_name" : "marguerite_0000",
            "indices" : [
              "0",
              "16"
            ],
            "id_str" : "9000000002157666044",
            "id" : "9000000002157666044"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "44"
      ],
      "favorite_count" : "2",
      "id_str" : "1848135703196598272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1848135703196598272",
      "created_at" : "Sun Oct 20 22:54:23 +0000 2024",
      "favorited" : false,
      "full_text" : "@marguerite_0000 ah. forgot you were on here",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1848124630234038272",
      "in_reply_to_user_id_str" : "9000000002157666044",
      "in_reply_to_screen_name" : "marguerite_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1847020622312374272"
          ],
          "editableUntil" : "2024-10-17T22:03:27.000Z",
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
        "101"
      ],
      "favorite_count" : "3",
      "id_str" : "1847020622312374272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1847020622312374272",
      "created_at" : "Thu Oct 17 21:03:27 +0000 2024",
      "favorited" : false,
      "full_text" : "haven’t read the book group book. going to say “i found the ending quite rushed” and see what happens",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1846264481575862272"
          ],
          "editableUntil" : "2024-10-15T19:58:49.000Z",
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
            "name" : "marguerite_0000",
            "screen_name" : "marguerite_0000",
            "indices" : [
              "3",
              "19"
            ],
            "id_str" : "9000000002157666044",
            "id" : "9000000002157666044"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "88"
      ],
      "favorite_count" : "4",
      "id_str" : "1846264481575862272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1846264481575862272",
      "created_at" : "Tue Oct 15 18:58:49 +0000 2024",
      "favorited" : false,
      "full_text" : "RT @marguerite_0000: Book group has moved to the second Tuesday. Same sofa, same crisps.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1844863059751862272"
          ],
          "editableUntil" : "2024-10-11T23:10:04.000Z",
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
        "12"
      ],
      "favorite_count" : "5",
      "id_str" : "1844863059751862272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1844863059751862272",
      "created_at" : "Fri Oct 11 22:10:04 +0000 2024",
      "favorited" : false,
      "full_text" : "heating’s on",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1844860375397302272"
          ],
          "editableUntil" : "2024-10-11T22:59:24.000Z",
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
      "id_str" : "1844860375397302272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1844860375397302272",
      "created_at" : "Fri Oct 11 21:59:24 +0000 2024",
      "favorited" : false,
      "full_text" : "not putting the heating on. just wearing everything i own and being brave",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1842973282530230272"
          ],
          "editableUntil" : "2024-10-06T18:00:46.000Z",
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
        "59"
      ],
      "favorite_count" : "3",
      "id_str" : "1842973282530230272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1842973282530230272",
      "created_at" : "Sun Oct 06 17:00:46 +0000 2024",
      "favorited" : false,
      "full_text" : "there’s a spider in the shed so large i’ve started knocking",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1842547552285622272"
          ],
          "editableUntil" : "2024-10-05T13:49:04.000Z",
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
        "55"
      ],
      "favorite_count" : "6",
      "id_str" : "1842547552285622272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1842547552285622272",
      "created_at" : "Sat Oct 05 12:49:04 +0000 2024",
      "favorited" : false,
      "full_text" : "@kwaku_0000 he’s big boned and he can read, so watch it",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1842533711082422272",
      "in_reply_to_user_id_str" : "9000000000130834129",
      "in_reply_to_screen_name" : "kwaku_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1842328580256694272"
          ],
          "editableUntil" : "2024-10-04T23:18:57.000Z",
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
      "id_str" : "1842328580256694272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1842328580256694272",
      "created_at" : "Fri Oct 04 22:18:57 +0000 2024",
      "favorited" : false,
      "full_text" : "vet says Pumpernickel is “a substantial gentleman”",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1841604865684406272"
          ],
          "editableUntil" : "2024-10-02T23:23:10.000Z",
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
      "id_str" : "1841604865684406272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1841604865684406272",
      "created_at" : "Wed Oct 02 22:23:10 +0000 2024",
      "favorited" : false,
      "full_text" : "made chutney bc apparently i hate having a house that smells nice",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1839578014413750272"
          ],
          "editableUntil" : "2024-09-27T09:09:11.000Z",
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
      "id_str" : "1839578014413750272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1839578014413750272",
      "created_at" : "Fri Sep 27 08:09:11 +0000 2024",
      "favorited" : false,
      "full_text" : "proper back to school feeling today. bought a pencil case. i’m 38",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1839576038896566272"
          ],
          "editableUntil" : "2024-09-27T09:01:20.000Z",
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
            "name" : "priyakv_0000",
            "screen_name" : "priyakv_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000001463083791",
            "id" : "9000000001463083791"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "66"
      ],
      "favorite_count" : "3",
      "id_str" : "1839576038896566272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1839576038896566272",
      "created_at" : "Fri Sep 27 08:01:20 +0000 2024",
      "favorited" : false,
      "full_text" : "@priyakv_0000 oh that’s perfect, ta ! three episodes in already xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1839559429452726272",
      "in_reply_to_user_id_str" : "9000000001463083791",
      "in_reply_to_screen_name" : "priyakv_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1838318997599158272"
          ],
          "editableUntil" : "2024-09-23T21:46:18.000Z",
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
      "id_str" : "1838318997599158272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1838318997599158272",
      "created_at" : "Mon Sep 23 20:46:18 +0000 2024",
      "favorited" : false,
      "full_text" : "can anyone recommend a podcast that isn’t two men laughing ?",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1838317105968054272"
          ],
          "editableUntil" : "2024-09-23T21:38:47.000Z",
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
      "id_str" : "1838317105968054272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1838317105968054272",
      "created_at" : "Mon Sep 23 20:38:47 +0000 2024",
      "favorited" : false,
      "full_text" : "blackberrying along the old railway, came home purple and full of holes",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1835582574949302272"
          ],
          "editableUntil" : "2024-09-16T08:32:44.000Z",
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
      "id_str" : "1835582574949302272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1835582574949302272",
      "created_at" : "Mon Sep 16 07:32:44 +0000 2024",
      "favorited" : false,
      "full_text" : "wasp in the staff room so we’ve let him have it",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1835582520423350272"
          ],
          "editableUntil" : "2024-09-16T08:32:31.000Z",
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
            "name" : "marguerite_0000",
            "screen_name" : "marguerite_0000",
            "indices" : [
              "0",
              "16"
            ],
            "id_str" : "9000000002157666044",
            "id" : "9000000002157666044"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "72"
      ],
      "favorite_count" : "2",
      "id_str" : "1835582520423350272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1835582520423350272",
      "created_at" : "Mon Sep 16 07:32:31 +0000 2024",
      "favorited" : false,
      "full_text" : "@marguerite_0000 ooh i didn’t know there was a sequel ! reserving it now",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1835564401030070272",
      "in_reply_to_user_id_str" : "9000000002157666044",
      "in_reply_to_screen_name" : "marguerite_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1835068487496630272"
          ],
          "editableUntil" : "2024-09-14T22:29:56.000Z",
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
            "name" : "ollie_0000",
            "screen_name" : "ollie_0000",
            "indices" : [
              "0",
              "11"
            ],
            "id_str" : "9000000000805184612",
            "id" : "9000000000805184612"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "51"
      ],
      "favorite_count" : "2",
      "id_str" : "1835068487496630272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1835068487496630272",
      "created_at" : "Sat Sep 14 21:29:56 +0000 2024",
      "favorited" : false,
      "full_text" : "@ollie_0000 thank you, i’d like to thank the manure",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1835055652926390272",
      "in_reply_to_user_id_str" : "9000000000805184612",
      "in_reply_to_screen_name" : "ollie_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1833922930799542272"
          ],
          "editableUntil" : "2024-09-11T18:37:54.000Z",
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
      "id_str" : "1833922930799542272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1833922930799542272",
      "created_at" : "Wed Sep 11 17:37:54 +0000 2024",
      "favorited" : false,
      "full_text" : "HIGHLY COMMENDED ! my onions !!",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1833489009079222272"
          ],
          "editableUntil" : "2024-09-10T13:53:39.000Z",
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
      "id_str" : "1833489009079222272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1833489009079222272",
      "created_at" : "Tue Sep 10 12:53:39 +0000 2024",
      "favorited" : false,
      "full_text" : "entered three onions in the show. not expecting anything. have cleared a shelf",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1831592030237622272"
          ],
          "editableUntil" : "2024-09-05T08:15:44.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "allotment",
            "indices" : [
              "47",
              "57"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "57"
      ],
      "favorite_count" : "1",
      "id_str" : "1831592030237622272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1831592030237622272",
      "created_at" : "Thu Sep 05 07:15:44 +0000 2024",
      "favorited" : false,
      "full_text" : "my tomatoes are all still green.. come on lads #allotment",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1831430734082998272"
          ],
          "editableUntil" : "2024-09-04T21:34:48.000Z",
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
        "32"
      ],
      "favorite_count" : "4",
      "id_str" : "1831430734082998272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1831430734082998272",
      "created_at" : "Wed Sep 04 20:34:48 +0000 2024",
      "favorited" : false,
      "full_text" : "@jazzybex_0000 ooh go on then xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1831422681019318272",
      "in_reply_to_user_id_str" : "9000000000308590697",
      "in_reply_to_screen_name" : "jazzybex_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1830654167086006272"
          ],
          "editableUntil" : "2024-09-02T18:09:00.000Z",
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
        "69"
      ],
      "favorite_count" : "6",
      "id_str" : "1830654167086006272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1830654167086006272",
      "created_at" : "Mon Sep 02 17:09:00 +0000 2024",
      "favorited" : false,
      "full_text" : "went for a little swim in the river and only screamed a medium amount",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1830592217215926272"
          ],
          "editableUntil" : "2024-09-02T14:02:50.000Z",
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
      "id_str" : "1830592217215926272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1830592217215926272",
      "created_at" : "Mon Sep 02 13:02:50 +0000 2024",
      "favorited" : false,
      "full_text" : "the self service machine has started saying thank you in welsh and nobody knows why",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1829490419692470272"
          ],
          "editableUntil" : "2024-08-30T13:04:41.000Z",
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
      "id_str" : "1829490419692470272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1829490419692470272",
      "created_at" : "Fri Aug 30 12:04:41 +0000 2024",
      "favorited" : false,
      "full_text" : "honestly who decided fitted sheets should be like that",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1828175941596086272"
          ],
          "editableUntil" : "2024-08-26T22:01:25.000Z",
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
            "name" : "marguerite_0000",
            "screen_name" : "marguerite_0000",
            "indices" : [
              "0",
              "16"
            ],
            "id_str" : "9000000002157666044",
            "id" : "9000000002157666044"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "66"
      ],
      "favorite_count" : "3",
      "id_str" : "1828175941596086272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1828175941596086272",
      "created_at" : "Mon Aug 26 21:01:25 +0000 2024",
      "favorited" : false,
      "full_text" : "@marguerite_0000 would you like a courgette ? would you like six ?",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1828159332152246272",
      "in_reply_to_user_id_str" : "9000000002157666044",
      "in_reply_to_screen_name" : "marguerite_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1827804577919926272"
          ],
          "editableUntil" : "2024-08-25T21:25:45.000Z",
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
      "id_str" : "1827804577919926272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1827804577919926272",
      "created_at" : "Sun Aug 25 20:25:45 +0000 2024",
      "favorited" : false,
      "full_text" : "back home. the courgettes have become marrows and the marrows have become furniture",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1825997394932662272"
          ],
          "editableUntil" : "2024-08-20T21:44:39.000Z",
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
        "61"
      ],
      "favorite_count" : "5",
      "id_str" : "1825997394932662272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1825997394932662272",
      "created_at" : "Tue Aug 20 20:44:39 +0000 2024",
      "favorited" : false,
      "full_text" : "RT @jazzybex_0000: does anyone have a gazebo. asking for a me",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1825803500647350272"
          ],
          "editableUntil" : "2024-08-20T08:54:11.000Z",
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
      "id_str" : "1825803500647350272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1825803500647350272",
      "created_at" : "Tue Aug 20 07:54:11 +0000 2024",
      "favorited" : false,
      "full_text" : "a gull has taken my chips and i think also my confidence",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1824167273296822272"
          ],
          "editableUntil" : "2024-08-15T20:32:24.000Z",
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
      "id_str" : "1824167273296822272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1824167273296822272",
      "created_at" : "Thu Aug 15 19:32:24 +0000 2024",
      "favorited" : false,
      "full_text" : "train to the seaside w/ a flask and a murder mystery, don’t contact me",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1822903814714294272"
          ],
          "editableUntil" : "2024-08-12T08:51:52.000Z",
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
        "32"
      ],
      "favorite_count" : "4",
      "id_str" : "1822903814714294272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1822903814714294272",
      "created_at" : "Mon Aug 12 07:51:52 +0000 2024",
      "favorited" : false,
      "full_text" : "@kwaku_0000 hahah absolutely not",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1822895761650614272",
      "in_reply_to_user_id_str" : "9000000000130834129",
      "in_reply_to_screen_name" : "kwaku_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1822615821218742272"
          ],
          "editableUntil" : "2024-08-11T13:47:29.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "allotment",
            "indices" : [
              "79",
              "89"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "89"
      ],
      "favorite_count" : "5",
      "id_str" : "1822615821218742272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1822615821218742272",
      "created_at" : "Sun Aug 11 12:47:29 +0000 2024",
      "favorited" : false,
      "full_text" : "dug the first potatoes and it’s still like finding treasure, every single time #allotment",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1821291306152886272"
          ],
          "editableUntil" : "2024-08-07T22:04:20.000Z",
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
      "id_str" : "1821291306152886272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1821291306152886272",
      "created_at" : "Wed Aug 07 21:04:20 +0000 2024",
      "favorited" : false,
      "full_text" : "ugh. too hot. cat has melted. send ice pops",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1820871238218678272"
          ],
          "editableUntil" : "2024-08-06T18:15:08.000Z",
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
        "72"
      ],
      "favorite_count" : "2",
      "id_str" : "1820871238218678272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1820871238218678272",
      "created_at" : "Tue Aug 06 17:15:08 +0000 2024",
      "favorited" : false,
      "full_text" : "tidied the shed and found four trowels.. i’ve been blaming the neighbour",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1819486555861942272"
          ],
          "editableUntil" : "2024-08-02T22:32:54.000Z",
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
      "id_str" : "1819486555861942272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1819486555861942272",
      "created_at" : "Fri Aug 02 21:32:54 +0000 2024",
      "favorited" : false,
      "full_text" : "watering can has a hole in it. i mean an extra one",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1819435456656310272"
          ],
          "editableUntil" : "2024-08-02T19:09:51.000Z",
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
      "id_str" : "1819435456656310272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1819435456656310272",
      "created_at" : "Fri Aug 02 18:09:51 +0000 2024",
      "favorited" : false,
      "full_text" : "nephew’s asked why i haven’t got a proper job like a bin man. fair",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1817838005646262272"
          ],
          "editableUntil" : "2024-07-29T09:22:09.000Z",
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
            "name" : "ollie_0000",
            "screen_name" : "ollie_0000",
            "indices" : [
              "0",
              "11"
            ],
            "id_str" : "9000000000805184612",
            "id" : "9000000000805184612"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "47"
      ],
      "favorite_count" : "5",
      "id_str" : "1817838005646262272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1817838005646262272",
      "created_at" : "Mon Jul 29 08:22:09 +0000 2024",
      "favorited" : false,
      "full_text" : "@ollie_0000 you were brilliant tho, honestly xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1817826177708982272",
      "in_reply_to_user_id_str" : "9000000000805184612",
      "in_reply_to_screen_name" : "ollie_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1817832850846646272"
          ],
          "editableUntil" : "2024-07-29T09:01:40.000Z",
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
      "id_str" : "1817832850846646272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1817832850846646272",
      "created_at" : "Mon Jul 29 08:01:40 +0000 2024",
      "favorited" : false,
      "full_text" : "well we all finished at the same time and that’s the main thing",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1817677170865078272"
          ],
          "editableUntil" : "2024-07-28T22:43:03.000Z",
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
            "url" : "https://t.co/demo317451",
            "expanded_url" : "https://choir.example.net/midsummer",
            "display_url" : "choir.example.net/midsummer",
            "indices" : [
              "69",
              "92"
            ]
          }
        ]
      },
      "display_text_range" : [
        "0",
        "92"
      ],
      "favorite_count" : "1",
      "id_str" : "1817677170865078272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1817677170865078272",
      "created_at" : "Sun Jul 28 21:43:03 +0000 2024",
      "favorited" : false,
      "full_text" : "concert’s on saturday and we’ve very nearly learned it, come along ! https://t.co/demo317451",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1816086132945846272"
          ],
          "editableUntil" : "2024-07-24T13:20:50.000Z",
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
            "name" : "priyakv_0000",
            "screen_name" : "priyakv_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000001463083791",
            "id" : "9000000001463083791"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "68"
      ],
      "favorite_count" : "5",
      "id_str" : "1816086132945846272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1816086132945846272",
      "created_at" : "Wed Jul 24 12:20:50 +0000 2024",
      "favorited" : false,
      "full_text" : "@priyakv_0000 tbh i’d just paint over it and never speak of it again",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1816069020185526272",
      "in_reply_to_user_id_str" : "9000000001463083791",
      "in_reply_to_screen_name" : "priyakv_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1814768442012598272"
          ],
          "editableUntil" : "2024-07-20T22:04:48.000Z",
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
        "34"
      ],
      "favorite_count" : "6",
      "id_str" : "1814768442012598272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1814768442012598272",
      "created_at" : "Sat Jul 20 21:04:48 +0000 2024",
      "favorited" : false,
      "full_text" : "pfft. got sunburnt through a cloud",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1814360483034038272"
          ],
          "editableUntil" : "2024-07-19T19:03:43.000Z",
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
            "url" : "https://t.co/demo756583",
            "expanded_url" : "https://library.example.org/summer",
            "display_url" : "library.example.org/summer",
            "indices" : [
              "90",
              "113"
            ]
          }
        ]
      },
      "display_text_range" : [
        "0",
        "113"
      ],
      "favorite_count" : "1",
      "id_str" : "1814360483034038272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1814360483034038272",
      "created_at" : "Fri Jul 19 18:03:43 +0000 2024",
      "favorited" : false,
      "full_text" : "summer reading challenge sign ups are open ! there are stickers. i have seen the stickers https://t.co/demo756583",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1813192369370038272"
          ],
          "editableUntil" : "2024-07-16T13:42:03.000Z",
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
        "46"
      ],
      "favorite_count" : "4",
      "id_str" : "1813192369370038272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1813192369370038272",
      "created_at" : "Tue Jul 16 12:42:03 +0000 2024",
      "favorited" : false,
      "full_text" : "why does bindweed get to be so good at its job",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1812470995219382272"
          ],
          "editableUntil" : "2024-07-14T13:55:34.000Z",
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
      "id_str" : "1812470995219382272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1812470995219382272",
      "created_at" : "Sun Jul 14 12:55:34 +0000 2024",
      "favorited" : false,
      "full_text" : "first strawberry of the year, eaten standing up, shared w/ nobody",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1811495240725430272"
          ],
          "editableUntil" : "2024-07-11T21:18:16.000Z",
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
      "id_str" : "1811495240725430272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1811495240725430272",
      "created_at" : "Thu Jul 11 20:18:16 +0000 2024",
      "favorited" : false,
      "full_text" : "honestly crumpets are just a way of holding more butter",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1810663334081462272"
          ],
          "editableUntil" : "2024-07-09T14:12:34.000Z",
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
        "48"
      ],
      "favorite_count" : "6",
      "id_str" : "1810663334081462272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1810663334081462272",
      "created_at" : "Tue Jul 09 13:12:34 +0000 2024",
      "favorited" : false,
      "full_text" : "@jazzybex_0000 you’re a menace and i love you xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1810651254485942272",
      "in_reply_to_user_id_str" : "9000000000308590697",
      "in_reply_to_screen_name" : "jazzybex_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1809647582704566272"
          ],
          "editableUntil" : "2024-07-06T18:56:20.000Z",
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
      "id_str" : "1809647582704566272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1809647582704566272",
      "created_at" : "Sat Jul 06 17:56:20 +0000 2024",
      "favorited" : false,
      "full_text" : "cycled to Ironbridge and back and now i can’t do stairs",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1808951101748150272"
          ],
          "editableUntil" : "2024-07-04T20:48:46.000Z",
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
              "93",
              "103"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "103"
      ],
      "favorite_count" : "5",
      "id_str" : "1808951101748150272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1808951101748150272",
      "created_at" : "Thu Jul 04 19:48:46 +0000 2024",
      "favorited" : false,
      "full_text" : "a lady came in for “the blue book that was on the radio” and i FOUND it. retiring at the top #smallwins",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1807473142264758272"
          ],
          "editableUntil" : "2024-06-30T18:55:53.000Z",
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
      "id_str" : "1807473142264758272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1807473142264758272",
      "created_at" : "Sun Jun 30 17:55:53 +0000 2024",
      "favorited" : false,
      "full_text" : "elderflower cordial attempt two. attempt one is still on the ceiling",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1807334663123894272"
          ],
          "editableUntil" : "2024-06-30T09:45:37.000Z",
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
            "name" : "marguerite_0000",
            "screen_name" : "marguerite_0000",
            "indices" : [
              "0",
              "16"
            ],
            "id_str" : "9000000002157666044",
            "id" : "9000000002157666044"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "77"
      ],
      "favorite_count" : "0",
      "id_str" : "1807334663123894272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1807334663123894272",
      "created_at" : "Sun Jun 30 08:45:37 +0000 2024",
      "favorited" : false,
      "full_text" : "@marguerite_0000 oh i loved that one ! the middle drags a bit but stick w/ it",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1807315285439414272",
      "in_reply_to_user_id_str" : "9000000002157666044",
      "in_reply_to_screen_name" : "marguerite_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1805953801778102272"
          ],
          "editableUntil" : "2024-06-26T14:18:34.000Z",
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
      "id_str" : "1805953801778102272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1805953801778102272",
      "created_at" : "Wed Jun 26 13:18:34 +0000 2024",
      "favorited" : false,
      "full_text" : "bank holiday plan is to move a pile of woodchip from one place to a slightly different place",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1805505439069110272"
          ],
          "editableUntil" : "2024-06-25T08:36:56.000Z",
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
        "19"
      ],
      "favorite_count" : "5",
      "id_str" : "1805505439069110272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1805505439069110272",
      "created_at" : "Tue Jun 25 07:36:56 +0000 2024",
      "favorited" : false,
      "full_text" : "those are my gloves",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1804264835249078272"
          ],
          "editableUntil" : "2024-06-21T22:27:13.000Z",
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
            "name" : "cotonhill_0000",
            "screen_name" : "cotonhill_0000",
            "indices" : [
              "3",
              "18"
            ],
            "id_str" : "9000000002942894592",
            "id" : "9000000002942894592"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "103"
      ],
      "favorite_count" : "5",
      "id_str" : "1804264835249078272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1804264835249078272",
      "created_at" : "Fri Jun 21 21:27:13 +0000 2024",
      "favorited" : false,
      "full_text" : "RT @cotonhill_0000: A pair of green gloves has been left by the compost bays. They are on the gatepost.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1803704245547958272"
          ],
          "editableUntil" : "2024-06-20T09:19:38.000Z",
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
        "87"
      ],
      "favorite_count" : "3",
      "id_str" : "1803704245547958272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1803704245547958272",
      "created_at" : "Thu Jun 20 08:19:38 +0000 2024",
      "favorited" : false,
      "full_text" : "pfft. slept through the northern lights. everyone in the county has a photo except me 🙃",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1802811483747254272"
          ],
          "editableUntil" : "2024-06-17T22:12:07.000Z",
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
        "69"
      ],
      "favorite_count" : "6",
      "id_str" : "1802811483747254272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1802811483747254272",
      "created_at" : "Mon Jun 17 21:12:07 +0000 2024",
      "favorited" : false,
      "full_text" : "@kwaku_0000 ta, will give that a go. which one’s the transit bolt tho",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1802794119328694272",
      "in_reply_to_user_id_str" : "9000000000130834129",
      "in_reply_to_screen_name" : "kwaku_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1802248171942838272"
          ],
          "editableUntil" : "2024-06-16T08:53:43.000Z",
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
      "id_str" : "1802248171942838272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1802248171942838272",
      "created_at" : "Sun Jun 16 07:53:43 +0000 2024",
      "favorited" : false,
      "full_text" : "is it normal for a washing machine to walk ? it’s nearly at the door",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1801732343854006272"
          ],
          "editableUntil" : "2024-06-14T22:44:00.000Z",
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
      "id_str" : "1801732343854006272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1801732343854006272",
      "created_at" : "Fri Jun 14 21:44:00 +0000 2024",
      "favorited" : false,
      "full_text" : "honestly could watch the bees on the chives all day",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1800861736367030272"
          ],
          "editableUntil" : "2024-06-12T13:04:31.000Z",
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
      "id_str" : "1800861736367030272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1800861736367030272",
      "created_at" : "Wed Jun 12 12:04:31 +0000 2024",
      "favorited" : false,
      "full_text" : "dad’s rung to tell me it’s raining where he is. thanks dad",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1799707904308150272"
          ],
          "editableUntil" : "2024-06-09T08:39:36.000Z",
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
      "id_str" : "1799707904308150272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1799707904308150272",
      "created_at" : "Sun Jun 09 07:39:36 +0000 2024",
      "favorited" : false,
      "full_text" : "planted out the courgettes so you can all expect a frost by friday",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1797895415526326272"
          ],
          "editableUntil" : "2024-06-04T08:37:25.000Z",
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
            "name" : "ollie_0000",
            "screen_name" : "ollie_0000",
            "indices" : [
              "0",
              "11"
            ],
            "id_str" : "9000000000805184612",
            "id" : "9000000000805184612"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "55"
      ],
      "favorite_count" : "6",
      "id_str" : "1797895415526326272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1797895415526326272",
      "created_at" : "Tue Jun 04 07:37:25 +0000 2024",
      "favorited" : false,
      "full_text" : "@ollie_0000 hahah i thought you meant the actual bishop",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1797881574323126272",
      "in_reply_to_user_id_str" : "9000000000805184612",
      "in_reply_to_screen_name" : "ollie_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1797699684135862272"
          ],
          "editableUntil" : "2024-06-03T19:39:39.000Z",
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
        "26"
      ],
      "favorite_count" : "5",
      "id_str" : "1797699684135862272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1797699684135862272",
      "created_at" : "Mon Jun 03 18:39:39 +0000 2024",
      "favorited" : false,
      "full_text" : "swifts !!! swifts are back",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1796647693972406272"
          ],
          "editableUntil" : "2024-05-31T21:59:25.000Z",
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
        "36"
      ],
      "favorite_count" : "1",
      "id_str" : "1796647693972406272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1796647693972406272",
      "created_at" : "Fri May 31 20:59:25 +0000 2024",
      "favorited" : false,
      "full_text" : "went in for milk, came out w/ a fern",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1795910645707702272"
          ],
          "editableUntil" : "2024-05-29T21:10:39.000Z",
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
      "id_str" : "1795910645707702272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1795910645707702272",
      "created_at" : "Wed May 29 20:10:39 +0000 2024",
      "favorited" : false,
      "full_text" : "pfft, tried the new bakery.. four quid for a bun ! lovely bun tho",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1795070899909558272"
          ],
          "editableUntil" : "2024-05-27T13:33:48.000Z",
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
      "id_str" : "1795070899909558272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1795070899909558272",
      "created_at" : "Mon May 27 12:33:48 +0000 2024",
      "favorited" : false,
      "full_text" : "Pumpernickel brought in a leaf and screamed about it for ten minutes. a proper hunter",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1794350431728566272"
          ],
          "editableUntil" : "2024-05-25T13:50:55.000Z",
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
              "87",
              "110"
            ]
          }
        ]
      },
      "display_text_range" : [
        "0",
        "110"
      ],
      "favorite_count" : "5",
      "id_str" : "1794350431728566272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1794350431728566272",
      "created_at" : "Sat May 25 12:50:55 +0000 2024",
      "favorited" : false,
      "full_text" : "if you’ve ever wondered how the old mill leat worked, someone’s mapped the whole thing https://t.co/demo078745",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1792837596607414272"
          ],
          "editableUntil" : "2024-05-21T09:39:27.000Z",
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
            "name" : "priyakv_0000",
            "screen_name" : "priyakv_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000001463083791",
            "id" : "9000000001463083791"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "77"
      ],
      "favorite_count" : "0",
      "id_str" : "1792837596607414272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1792837596607414272",
      "created_at" : "Tue May 21 08:39:27 +0000 2024",
      "favorited" : false,
      "full_text" : "@priyakv_0000 oof. tea and a lie down, doctor’s orders (i am not a doctor) xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1792818218922934272",
      "in_reply_to_user_id_str" : "9000000001463083791",
      "in_reply_to_screen_name" : "priyakv_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1792657585468342272"
          ],
          "editableUntil" : "2024-05-20T21:44:09.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "allotment",
            "indices" : [
              "54",
              "64"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "64"
      ],
      "favorite_count" : "1",
      "id_str" : "1792657585468342272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1792657585468342272",
      "created_at" : "Mon May 20 20:44:09 +0000 2024",
      "favorited" : false,
      "full_text" : "rhubarb glut has begun. lock your porches, i’m coming #allotment",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1791009890890678272"
          ],
          "editableUntil" : "2024-05-16T08:36:48.000Z",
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
      "id_str" : "1791009890890678272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1791009890890678272",
      "created_at" : "Thu May 16 07:36:48 +0000 2024",
      "favorited" : false,
      "full_text" : "i’ve started saying “right then” before standing up so that’s that i suppose",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1790741908419510272"
          ],
          "editableUntil" : "2024-05-15T14:51:56.000Z",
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
        "69"
      ],
      "favorite_count" : "6",
      "id_str" : "1790741908419510272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1790741908419510272",
      "created_at" : "Wed May 15 13:51:56 +0000 2024",
      "favorited" : false,
      "full_text" : "rain, hail, sun, hail, rainbow, hail. all on one trip to the post box",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1789943262606262272"
          ],
          "editableUntil" : "2024-05-13T09:58:24.000Z",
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
      "id_str" : "1789943262606262272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1789943262606262272",
      "created_at" : "Mon May 13 08:58:24 +0000 2024",
      "favorited" : false,
      "full_text" : "came fourth in the quiz which is basically a medal if you don’t think about it",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1788665744716726272"
          ],
          "editableUntil" : "2024-05-09T21:22:00.000Z",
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
        "47"
      ],
      "favorite_count" : "5",
      "id_str" : "1788665744716726272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1788665744716726272",
      "created_at" : "Thu May 09 20:22:00 +0000 2024",
      "favorited" : false,
      "full_text" : "@jazzybex_0000 yep ! 7ish, i’ll grab a table xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1788653916779446272",
      "in_reply_to_user_id_str" : "9000000000308590697",
      "in_reply_to_screen_name" : "jazzybex_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1787949311456182272"
          ],
          "editableUntil" : "2024-05-07T21:55:09.000Z",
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
        "100"
      ],
      "favorite_count" : "2",
      "id_str" : "1787949311456182272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1787949311456182272",
      "created_at" : "Tue May 07 20:55:09 +0000 2024",
      "favorited" : false,
      "full_text" : "the man on the next plot has given me advice again. that’s nine years of advice now, i could bind it",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1787392978973622272"
          ],
          "editableUntil" : "2024-05-06T09:04:29.000Z",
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
        "69"
      ],
      "favorite_count" : "6",
      "id_str" : "1787392978973622272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1787392978973622272",
      "created_at" : "Mon May 06 08:04:29 +0000 2024",
      "favorited" : false,
      "full_text" : "my sister Bryony has given me a spiraliser. why do i own a spiraliser",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1785415888925622272"
          ],
          "editableUntil" : "2024-04-30T22:08:14.000Z",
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
        "48"
      ],
      "favorite_count" : "6",
      "id_str" : "1785415888925622272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1785415888925622272",
      "created_at" : "Tue Apr 30 21:08:14 +0000 2024",
      "favorited" : false,
      "full_text" : "@kwaku_0000 no rush ! whenever you’re passing xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1785403809330102272",
      "in_reply_to_user_id_str" : "9000000000130834129",
      "in_reply_to_screen_name" : "kwaku_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1785367918670774272"
          ],
          "editableUntil" : "2024-04-30T18:57:37.000Z",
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
              "59",
              "72"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "72"
      ],
      "favorite_count" : "2",
      "id_str" : "1785367918670774272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1785367918670774272",
      "created_at" : "Tue Apr 30 17:57:37 +0000 2024",
      "favorited" : false,
      "full_text" : "rhyme time had 31 toddlers today and i can still hear them #sendbiscuits",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1785034245010358272"
          ],
          "editableUntil" : "2024-04-29T20:51:43.000Z",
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
        "79"
      ],
      "favorite_count" : "2",
      "id_str" : "1785034245010358272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1785034245010358272",
      "created_at" : "Mon Apr 29 19:51:43 +0000 2024",
      "favorited" : false,
      "full_text" : "@kwaku_0000 is that the one by the station ? i’ve heard it’s a bit hit and miss",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1785014364009398272",
      "in_reply_to_user_id_str" : "9000000000130834129",
      "in_reply_to_screen_name" : "kwaku_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1783488845312950272"
          ],
          "editableUntil" : "2024-04-25T14:30:51.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "allotment",
            "indices" : [
              "67",
              "77"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "77"
      ],
      "favorite_count" : "0",
      "id_str" : "1783488845312950272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1783488845312950272",
      "created_at" : "Thu Apr 25 13:30:51 +0000 2024",
      "favorited" : false,
      "full_text" : "ugh. slugs have had every single lettuce. didn’t even leave a note #allotment",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1782680833618870272"
          ],
          "editableUntil" : "2024-04-23T09:00:06.000Z",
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
      "id_str" : "1782680833618870272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1782680833618870272",
      "created_at" : "Tue Apr 23 08:00:06 +0000 2024",
      "favorited" : false,
      "full_text" : "go and buy a moth off priya, she’s brilliant and she needs the shelf space",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1781315709301686272"
          ],
          "editableUntil" : "2024-04-19T14:35:35.000Z",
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
            "name" : "priyakv_0000",
            "screen_name" : "priyakv_0000",
            "indices" : [
              "3",
              "16"
            ],
            "id_str" : "9000000001463083791",
            "id" : "9000000001463083791"
          }
        ],
        "urls" : [
          {
            "url" : "https://t.co/demo743012",
            "expanded_url" : "https://prints.example.net/moths",
            "display_url" : "prints.example.net/moths",
            "indices" : [
              "69",
              "92"
            ]
          }
        ]
      },
      "display_text_range" : [
        "0",
        "92"
      ],
      "favorite_count" : "1",
      "id_str" : "1781315709301686272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1781315709301686272",
      "created_at" : "Fri Apr 19 13:35:35 +0000 2024",
      "favorited" : false,
      "full_text" : "RT @priyakv_0000: My little print shop is open again! Moths, mostly. https://t.co/demo743012",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1780865614345142272"
          ],
          "editableUntil" : "2024-04-18T08:47:04.000Z",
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
        "59"
      ],
      "favorite_count" : "3",
      "id_str" : "1780865614345142272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1780865614345142272",
      "created_at" : "Thu Apr 18 07:47:04 +0000 2024",
      "favorited" : false,
      "full_text" : "hot cross bun count stands at eleven.. no further questions",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1779968050066358272"
          ],
          "editableUntil" : "2024-04-15T21:20:28.000Z",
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
              "63",
              "73"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "73"
      ],
      "favorite_count" : "3",
      "id_str" : "1779968050066358272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1779968050066358272",
      "created_at" : "Mon Apr 15 20:20:28 +0000 2024",
      "favorited" : false,
      "full_text" : "clocks go forward and the oven is correct again. patience wins #smallwins",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1779641913570230272"
          ],
          "editableUntil" : "2024-04-14T23:44:31.000Z",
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
            "name" : "marguerite_0000",
            "screen_name" : "marguerite_0000",
            "indices" : [
              "0",
              "16"
            ],
            "id_str" : "9000000002157666044",
            "id" : "9000000002157666044"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "92"
      ],
      "favorite_count" : "1",
      "id_str" : "1779641913570230272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1779641913570230272",
      "created_at" : "Sun Apr 14 22:44:31 +0000 2024",
      "favorited" : false,
      "full_text" : "@marguerite_0000 thank you ! it’s just oats and golden syrup and a worrying amount of butter",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1779618761012150272",
      "in_reply_to_user_id_str" : "9000000002157666044",
      "in_reply_to_screen_name" : "marguerite_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1778167619908534272"
          ],
          "editableUntil" : "2024-04-10T22:06:12.000Z",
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
      "id_str" : "1778167619908534272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1778167619908534272",
      "created_at" : "Wed Apr 10 21:06:12 +0000 2024",
      "favorited" : false,
      "full_text" : "honestly the best bit of being a library assistant is the stamp",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1778110531236790272"
          ],
          "editableUntil" : "2024-04-10T18:19:21.000Z",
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
      "id_str" : "1778110531236790272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1778110531236790272",
      "created_at" : "Wed Apr 10 17:19:21 +0000 2024",
      "favorited" : false,
      "full_text" : "a robin sat on my spade for a full minute and i didn’t breathe",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1777056720745398272"
          ],
          "editableUntil" : "2024-04-07T20:31:53.000Z",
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
      "id_str" : "1777056720745398272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1777056720745398272",
      "created_at" : "Sun Apr 07 19:31:53 +0000 2024",
      "favorited" : false,
      "full_text" : "daffodils all down the Quarry and everyone’s suddenly being nice to each other",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1775966956680118272"
          ],
          "editableUntil" : "2024-04-04T20:21:33.000Z",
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
        "102"
      ],
      "favorite_count" : "4",
      "id_str" : "1775966956680118272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1775966956680118272",
      "created_at" : "Thu Apr 04 19:21:33 +0000 2024",
      "favorited" : false,
      "full_text" : "spent an hour looking for my glasses and i’m not going to tell you where they were bc you already know",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1774795860865974272"
          ],
          "editableUntil" : "2024-04-01T14:48:02.000Z",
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
        "39"
      ],
      "favorite_count" : "4",
      "id_str" : "1774795860865974272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1774795860865974272",
      "created_at" : "Mon Apr 01 13:48:02 +0000 2024",
      "favorited" : false,
      "full_text" : "@jazzybex_0000 nooo not the good mug xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1774786046194614272",
      "in_reply_to_user_id_str" : "9000000000308590697",
      "in_reply_to_screen_name" : "jazzybex_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1774427567420342272"
          ],
          "editableUntil" : "2024-03-31T14:24:34.000Z",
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
        "19"
      ],
      "favorite_count" : "5",
      "id_str" : "1774427567420342272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1774427567420342272",
      "created_at" : "Sun Mar 31 13:24:34 +0000 2024",
      "favorited" : false,
      "full_text" : "it was the sandwich",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1772883350516662272"
          ],
          "editableUntil" : "2024-03-27T08:08:24.000Z",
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
      "id_str" : "1772883350516662272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1772883350516662272",
      "created_at" : "Wed Mar 27 07:08:24 +0000 2024",
      "favorited" : false,
      "full_text" : "can’t decide if i need a holiday or just a really big sandwich",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1772520576775094272"
          ],
          "editableUntil" : "2024-03-26T08:06:52.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "allotment",
            "indices" : [
              "39",
              "49"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "49"
      ],
      "favorite_count" : "0",
      "id_str" : "1772520576775094272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1772520576775094272",
      "created_at" : "Tue Mar 26 07:06:52 +0000 2024",
      "favorited" : false,
      "full_text" : "broad beans are up ! tiny little fists #allotment",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1771088289067958272"
          ],
          "editableUntil" : "2024-03-22T09:15:28.000Z",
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
            "name" : "priyakv_0000",
            "screen_name" : "priyakv_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000001463083791",
            "id" : "9000000001463083791"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "38"
      ],
      "favorite_count" : "3",
      "id_str" : "1771088289067958272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1771088289067958272",
      "created_at" : "Fri Mar 22 08:15:28 +0000 2024",
      "favorited" : false,
      "full_text" : "@priyakv_0000 it was still in date tho",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1771078726054838272",
      "in_reply_to_user_id_str" : "9000000001463083791",
      "in_reply_to_screen_name" : "priyakv_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1770201424458678272"
          ],
          "editableUntil" : "2024-03-19T22:31:23.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "librarylife",
            "indices" : [
              "69",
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
      "id_str" : "1770201424458678272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1770201424458678272",
      "created_at" : "Tue Mar 19 21:31:23 +0000 2024",
      "favorited" : false,
      "full_text" : "someone returned a book with a slice of ham in it. a bookmark of ham #librarylife",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1769699081057206272"
          ],
          "editableUntil" : "2024-03-18T13:15:15.000Z",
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
              "81",
              "94"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "94"
      ],
      "favorite_count" : "3",
      "id_str" : "1769699081057206272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1769699081057206272",
      "created_at" : "Mon Mar 18 12:15:15 +0000 2024",
      "favorited" : false,
      "full_text" : "pfft. puncture number three. i think the bike is trying to tell me something tbh #sendbiscuits",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1768745728340918272"
          ],
          "editableUntil" : "2024-03-15T22:06:58.000Z",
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
      "id_str" : "1768745728340918272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1768745728340918272",
      "created_at" : "Fri Mar 15 21:06:58 +0000 2024",
      "favorited" : false,
      "full_text" : "why do i keep jars. what am i planning",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1767680807138230272"
          ],
          "editableUntil" : "2024-03-12T23:35:21.000Z",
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
            "url" : "https://t.co/demo483401",
            "expanded_url" : "https://longreads.example.com/the-last-hedgelayer",
            "display_url" : "longreads.example.com/the-last-hedgelayer",
            "indices" : [
              "65",
              "88"
            ]
          }
        ]
      },
      "display_text_range" : [
        "0",
        "88"
      ],
      "favorite_count" : "4",
      "id_str" : "1767680807138230272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1767680807138230272",
      "created_at" : "Tue Mar 12 22:35:21 +0000 2024",
      "favorited" : false,
      "full_text" : "this is such a lovely bit of writing about hedges, of all things https://t.co/demo483401",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1767279693263798272"
          ],
          "editableUntil" : "2024-03-11T21:01:28.000Z",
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
            "name" : "ollie_0000",
            "screen_name" : "ollie_0000",
            "indices" : [
              "0",
              "11"
            ],
            "id_str" : "9000000000805184612",
            "id" : "9000000000805184612"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "53"
      ],
      "favorite_count" : "4",
      "id_str" : "1767279693263798272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1767279693263798272",
      "created_at" : "Mon Mar 11 20:01:28 +0000 2024",
      "favorited" : false,
      "full_text" : "@ollie_0000 sorry sorry sorry. i’ll bring biscuits xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1767266355377078272",
      "in_reply_to_user_id_str" : "9000000000805184612",
      "in_reply_to_screen_name" : "ollie_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1767266552509366272"
          ],
          "editableUntil" : "2024-03-11T20:09:15.000Z",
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
        "81"
      ],
      "favorite_count" : "4",
      "id_str" : "1767266552509366272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1767266552509366272",
      "created_at" : "Mon Mar 11 19:09:15 +0000 2024",
      "favorited" : false,
      "full_text" : "sang the wrong verse at choir w/ total confidence and took two altos down with me",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1766100070429622272"
          ],
          "editableUntil" : "2024-03-08T14:54:04.000Z",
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
            "name" : "ollie_0000",
            "screen_name" : "ollie_0000",
            "indices" : [
              "3",
              "14"
            ],
            "id_str" : "9000000000805184612",
            "id" : "9000000000805184612"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "79"
      ],
      "favorite_count" : "2",
      "id_str" : "1766100070429622272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1766100070429622272",
      "created_at" : "Fri Mar 08 13:54:04 +0000 2024",
      "favorited" : false,
      "full_text" : "RT @ollie_0000: Choir is in the side hall this week. Bring a pencil and a coat.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1763925504160694272"
          ],
          "editableUntil" : "2024-03-02T14:53:07.000Z",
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
        "95"
      ],
      "favorite_count" : "4",
      "id_str" : "1763925504160694272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1763925504160694272",
      "created_at" : "Sat Mar 02 13:53:07 +0000 2024",
      "favorited" : false,
      "full_text" : "bought three packets of beetroot seed bc i forgot about the other four packets of beetroot seed",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1763315409089462272"
          ],
          "editableUntil" : "2024-02-29T22:28:49.000Z",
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
      "id_str" : "1763315409089462272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1763315409089462272",
      "created_at" : "Thu Feb 29 21:28:49 +0000 2024",
      "favorited" : false,
      "full_text" : "first pancake went to the cat, as is tradition 🙃",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1763277517747126272"
          ],
          "editableUntil" : "2024-02-29T19:58:15.000Z",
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
        "35"
      ],
      "favorite_count" : "0",
      "id_str" : "1763277517747126272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1763277517747126272",
      "created_at" : "Thu Feb 29 18:58:15 +0000 2024",
      "favorited" : false,
      "full_text" : "ok who do i speak to about february",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1761481198007222272"
          ],
          "editableUntil" : "2024-02-24T21:00:19.000Z",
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
      "id_str" : "1761481198007222272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1761481198007222272",
      "created_at" : "Sat Feb 24 20:00:19 +0000 2024",
      "favorited" : false,
      "full_text" : "sharpened all the pencils on the front desk and felt a deep peace",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1761024497021878272"
          ],
          "editableUntil" : "2024-02-23T14:45:33.000Z",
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
        "49"
      ],
      "favorite_count" : "0",
      "id_str" : "1761024497021878272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1761024497021878272",
      "created_at" : "Fri Feb 23 13:45:33 +0000 2024",
      "favorited" : false,
      "full_text" : "@kwaku_0000 ahh congrats you two !! about time xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1761012165768118272",
      "in_reply_to_user_id_str" : "9000000000130834129",
      "in_reply_to_screen_name" : "kwaku_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1760648188261302272"
          ],
          "editableUntil" : "2024-02-22T13:50:14.000Z",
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
        "95"
      ],
      "favorite_count" : "4",
      "id_str" : "1760648188261302272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1760648188261302272",
      "created_at" : "Thu Feb 22 12:50:14 +0000 2024",
      "favorited" : false,
      "full_text" : "mum has discovered voice notes and i am now subscribed to a podcast about her neighbour’s hedge",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1758761447715766272"
          ],
          "editableUntil" : "2024-02-17T08:53:00.000Z",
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
        "96"
      ],
      "favorite_count" : "5",
      "id_str" : "1758761447715766272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1758761447715766272",
      "created_at" : "Sat Feb 17 07:53:00 +0000 2024",
      "favorited" : false,
      "full_text" : "reminder that you can renew your books online and you don’t have to apologise to me in the co-op",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1758189906686902272"
          ],
          "editableUntil" : "2024-02-15T19:01:54.000Z",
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
      "id_str" : "1758189906686902272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1758189906686902272",
      "created_at" : "Thu Feb 15 18:01:54 +0000 2024",
      "favorited" : false,
      "full_text" : "proper frost today, the leeks look like they’ve been to a wedding",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1757663865467830272"
          ],
          "editableUntil" : "2024-02-14T08:11:36.000Z",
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
        "39"
      ],
      "favorite_count" : "4",
      "id_str" : "1757663865467830272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1757663865467830272",
      "created_at" : "Wed Feb 14 07:11:36 +0000 2024",
      "favorited" : false,
      "full_text" : "@jazzybex_0000 i mean.. you did ask him",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1757654050796470272",
      "in_reply_to_user_id_str" : "9000000000308590697",
      "in_reply_to_screen_name" : "jazzybex_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1757381924352950272"
          ],
          "editableUntil" : "2024-02-13T13:31:16.000Z",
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
        "44"
      ],
      "favorite_count" : "2",
      "id_str" : "1757381924352950272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1757381924352950272",
      "created_at" : "Tue Feb 13 12:31:16 +0000 2024",
      "favorited" : false,
      "full_text" : "made marmalade. kitchen is now 40% marmalade",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1755928291832758272"
          ],
          "editableUntil" : "2024-02-09T13:15:03.000Z",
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
            "name" : "priyakv_0000",
            "screen_name" : "priyakv_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000001463083791",
            "id" : "9000000001463083791"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "50"
      ],
      "favorite_count" : "1",
      "id_str" : "1755928291832758272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1755928291832758272",
      "created_at" : "Fri Feb 09 12:15:03 +0000 2024",
      "favorited" : false,
      "full_text" : "@priyakv_0000 is that the green one ? bc if so yes",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1755915708920758272",
      "in_reply_to_user_id_str" : "9000000001463083791",
      "in_reply_to_screen_name" : "priyakv_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1754577109382070272"
          ],
          "editableUntil" : "2024-02-05T19:45:56.000Z",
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
        "89"
      ],
      "favorite_count" : "5",
      "id_str" : "1754577109382070272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1754577109382070272",
      "created_at" : "Mon Feb 05 18:45:56 +0000 2024",
      "favorited" : false,
      "full_text" : "my cat Pumpernickel has been sick on the one rug. we have so much floor. he chose the rug",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1754241888023478272"
          ],
          "editableUntil" : "2024-02-04T21:33:53.000Z",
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
      "id_str" : "1754241888023478272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1754241888023478272",
      "created_at" : "Sun Feb 04 20:33:53 +0000 2024",
      "favorited" : false,
      "full_text" : "chitting potatoes on every windowsill like some sort of victorian widow",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1752817674351542272"
          ],
          "editableUntil" : "2024-01-31T23:14:34.000Z",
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
            "name" : "priyakv_0000",
            "screen_name" : "priyakv_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000001463083791",
            "id" : "9000000001463083791"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "71"
      ],
      "favorite_count" : "1",
      "id_str" : "1752817674351542272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1752817674351542272",
      "created_at" : "Wed Jan 31 22:14:34 +0000 2024",
      "favorited" : false,
      "full_text" : "@priyakv_0000 oh that’s gorgeous, is it the same pattern as last time ?",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1752799806616502272",
      "in_reply_to_user_id_str" : "9000000001463083791",
      "in_reply_to_screen_name" : "priyakv_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1752248171754422272"
          ],
          "editableUntil" : "2024-01-30T09:31:34.000Z",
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
      "id_str" : "1752248171754422272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1752248171754422272",
      "created_at" : "Tue Jan 30 08:31:34 +0000 2024",
      "favorited" : false,
      "full_text" : "does anyone in Shrewsbury know a decent cobbler ? my boots have started talking",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1751656791667638272"
          ],
          "editableUntil" : "2024-01-28T18:21:38.000Z",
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
      "id_str" : "1751656791667638272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1751656791667638272",
      "created_at" : "Sun Jan 28 17:21:38 +0000 2024",
      "favorited" : false,
      "full_text" : "finished the big whale book.. it was about a whale tbh",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1750988639040438272"
          ],
          "editableUntil" : "2024-01-26T22:06:38.000Z",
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
      "id_str" : "1750988639040438272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1750988639040438272",
      "created_at" : "Fri Jan 26 21:06:38 +0000 2024",
      "favorited" : false,
      "full_text" : "why is every jumper i own slightly damp",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1749511472280502272"
          ],
          "editableUntil" : "2024-01-22T20:16:54.000Z",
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
      "id_str" : "1749511472280502272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1749511472280502272",
      "created_at" : "Mon Jan 22 19:16:54 +0000 2024",
      "favorited" : false,
      "full_text" : "woke up w/ a song from an advert in 1998 going round and round",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1749122467361718272"
          ],
          "editableUntil" : "2024-01-21T18:31:08.000Z",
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
            "name" : "cotonhill_0000",
            "screen_name" : "cotonhill_0000",
            "indices" : [
              "3",
              "18"
            ],
            "id_str" : "9000000002942894592",
            "id" : "9000000002942894592"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "105"
      ],
      "favorite_count" : "0",
      "id_str" : "1749122467361718272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1749122467361718272",
      "created_at" : "Sun Jan 21 17:31:08 +0000 2024",
      "favorited" : false,
      "full_text" : "RT @cotonhill_0000: Plot holders: the water goes back on next month. Please check your taps before we do.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1747720110207926272"
          ],
          "editableUntil" : "2024-01-17T21:38:40.000Z",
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
            "name" : "ollie_0000",
            "screen_name" : "ollie_0000",
            "indices" : [
              "0",
              "11"
            ],
            "id_str" : "9000000000805184612",
            "id" : "9000000000805184612"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "68"
      ],
      "favorite_count" : "5",
      "id_str" : "1747720110207926272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1747720110207926272",
      "created_at" : "Wed Jan 17 20:38:40 +0000 2024",
      "favorited" : false,
      "full_text" : "@ollie_0000 ooh yes please ! i can do thursday tho not before six xx",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1747702997447606272",
      "in_reply_to_user_id_str" : "9000000000805184612",
      "in_reply_to_screen_name" : "ollie_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1747319684199350272"
          ],
          "editableUntil" : "2024-01-16T19:07:31.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter for iPhone</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "librarylife",
            "indices" : [
              "113",
              "125"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "125"
      ],
      "favorite_count" : "6",
      "id_str" : "1747319684199350272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1747319684199350272",
      "created_at" : "Tue Jan 16 18:07:31 +0000 2024",
      "favorited" : false,
      "full_text" : "a small boy just asked me if we have any books about “diggers but sad” and i’ve never wanted to help anyone more #librarylife",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1746642417349558272"
          ],
          "editableUntil" : "2024-01-14T22:16:18.000Z",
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
        "53"
      ],
      "favorite_count" : "4",
      "id_str" : "1746642417349558272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1746642417349558272",
      "created_at" : "Sun Jan 14 21:16:18 +0000 2024",
      "favorited" : false,
      "full_text" : "honestly nothing humbles you like a sourdough starter",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1744812505428918272"
          ],
          "editableUntil" : "2024-01-09T21:04:53.000Z",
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
      "id_str" : "1744812505428918272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1744812505428918272",
      "created_at" : "Tue Jan 09 20:04:53 +0000 2024",
      "favorited" : false,
      "full_text" : "river’s over the towpath again so that’s me cycling the long way round til march",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1744616564323254272"
          ],
          "editableUntil" : "2024-01-09T08:06:17.000Z",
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
        "68"
      ],
      "favorite_count" : "5",
      "id_str" : "1744616564323254272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1744616564323254272",
      "created_at" : "Tue Jan 09 07:06:17 +0000 2024",
      "favorited" : false,
      "full_text" : "@jazzybex_0000 hahah no you’re thinking of the other one, w/ the dog",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1744599451562934272",
      "in_reply_to_user_id_str" : "9000000000308590697",
      "in_reply_to_screen_name" : "jazzybex_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1743916551762870272"
          ],
          "editableUntil" : "2024-01-07T09:44:41.000Z",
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
            "url" : "https://t.co/demo236712",
            "expanded_url" : "https://seedswap.example.org/coton-hill",
            "display_url" : "seedswap.example.org/coton-hill",
            "indices" : [
              "87",
              "110"
            ]
          }
        ]
      },
      "display_text_range" : [
        "0",
        "110"
      ],
      "favorite_count" : "5",
      "id_str" : "1743916551762870272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1743916551762870272",
      "created_at" : "Sun Jan 07 08:44:41 +0000 2024",
      "favorited" : false,
      "full_text" : "the library’s seed swap is back ! bring what you’ve got, take what you’ll actually sow https://t.co/demo236712",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1742086912471990272"
          ],
          "editableUntil" : "2024-01-02T08:34:21.000Z",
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
        "97"
      ],
      "favorite_count" : "6",
      "id_str" : "1742086912471990272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1742086912471990272",
      "created_at" : "Tue Jan 02 07:34:21 +0000 2024",
      "favorited" : false,
      "full_text" : "new year new allotment plan. same as the old allotment plan but this time i’ve drawn it in colour",
      "lang" : "en"
    }
  }
]