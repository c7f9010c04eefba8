window.YTD.tweets.part0 = [
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1894954084725686272"
          ],
          "editableUntil" : "2025-02-27T04:33:55.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1894954084725686272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1894954084725686272",
      "created_at" : "Thu Feb 27 03:33:55 +0000 2025",
      "favorited" : false,
      "full_text" : "Analysis of my losses shows a clear pattern: I move the pieces to the wrong squares.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1893841331680182272"
          ],
          "editableUntil" : "2025-02-24T02:52:14.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1893841331680182272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1893841331680182272",
      "created_at" : "Mon Feb 24 01:52:14 +0000 2025",
      "favorited" : false,
      "full_text" : "A well-turned double play is the best four seconds in sports.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1891701427139510272"
          ],
          "editableUntil" : "2025-02-18T05:09:01.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "boxscore_0000",
            "screen_name" : "boxscore_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000003136635946",
            "id" : "9000000003136635946"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "63"
      ],
      "favorite_count" : "0",
      "id_str" : "1891701427139510272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1891701427139510272",
      "created_at" : "Tue Feb 18 04:09:01 +0000 2025",
      "favorited" : false,
      "full_text" : "@boxscore_0000 Eighty-four wins. You may quote me in September.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1891685572670390272",
      "in_reply_to_user_id_str" : "9000000003136635946",
      "in_reply_to_screen_name" : "boxscore_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1890943226999734272"
          ],
          "editableUntil" : "2025-02-16T02:56:12.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1890943226999734272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1890943226999734272",
      "created_at" : "Sun Feb 16 01:56:12 +0000 2025",
      "favorited" : false,
      "full_text" : "Projected rotation includes three left-handers. Division rivals should take notice.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1890216551248822272"
          ],
          "editableUntil" : "2025-02-14T02:48:39.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1890216551248822272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1890216551248822272",
      "created_at" : "Fri Feb 14 01:48:39 +0000 2025",
      "favorited" : false,
      "full_text" : "The schedule has us opening with ten road games. Someone at the league office holds a grudge.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1889493809755062272"
          ],
          "editableUntil" : "2025-02-12T02:56:44.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1889493809755062272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1889493809755062272",
      "created_at" : "Wed Feb 12 01:56:44 +0000 2025",
      "favorited" : false,
      "full_text" : "Blitz rating down 40 points. Primary cause: clock management.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1888051967423414272"
          ],
          "editableUntil" : "2025-02-08T03:27:22.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "reelnotes_0000",
            "screen_name" : "reelnotes_0000",
            "indices" : [
              "0",
              "15"
            ],
            "id_str" : "9000000002215887360",
            "id" : "9000000002215887360"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "53"
      ],
      "favorite_count" : "4",
      "id_str" : "1888051967423414272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1888051967423414272",
      "created_at" : "Sat Feb 08 02:27:22 +0000 2025",
      "favorited" : false,
      "full_text" : "@reelnotes_0000 Respectfully, no. The book is better.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1888038629536694272",
      "in_reply_to_user_id_str" : "9000000002215887360",
      "in_reply_to_screen_name" : "reelnotes_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1886961213502390272"
          ],
          "editableUntil" : "2025-02-05T03:13:06.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1886961213502390272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1886961213502390272",
      "created_at" : "Wed Feb 05 02:13:06 +0000 2025",
      "favorited" : false,
      "full_text" : "Meteor forecast: peak near 3 a.m., twenty per hour under rural skies.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1886206079398838272"
          ],
          "editableUntil" : "2025-02-03T01:12:28.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "90"
      ],
      "favorite_count" : "6",
      "id_str" : "1886206079398838272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1886206079398838272",
      "created_at" : "Mon Feb 03 00:12:28 +0000 2025",
      "favorited" : false,
      "full_text" : "Sixty-eight of the 110 Messier objects logged. The Virgo cluster is going to be a problem.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1885509082543030272"
          ],
          "editableUntil" : "2025-02-01T03:02:51.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1885509082543030272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1885509082543030272",
      "created_at" : "Sat Feb 01 02:02:51 +0000 2025",
      "favorited" : false,
      "full_text" : "Opposite-colored bishops, two extra pawns, no win. The rules should be amended.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1884766418105270272"
          ],
          "editableUntil" : "2025-01-30T01:51:46.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "skywatch_0000",
            "screen_name" : "skywatch_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000001779957487",
            "id" : "9000000001779957487"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "87"
      ],
      "favorite_count" : "3",
      "id_str" : "1884766418105270272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1884766418105270272",
      "created_at" : "Thu Jan 30 00:51:46 +0000 2025",
      "favorited" : false,
      "full_text" : "@skywatch_0000 Observing log: Crab Nebula faint but definite. Averted vision essential.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1884744523838390272",
      "in_reply_to_user_id_str" : "9000000001779957487",
      "in_reply_to_screen_name" : "skywatch_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1884029290148790272"
          ],
          "editableUntil" : "2025-01-28T01:02:41.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1884029290148790272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1884029290148790272",
      "created_at" : "Tue Jan 28 00:02:41 +0000 2025",
      "favorited" : false,
      "full_text" : "Arbitration figures are out. We are apparently prepared to insult our best pitcher over $200,000.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1882258278839222272"
          ],
          "editableUntil" : "2025-01-23T03:45:19.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "45"
      ],
      "favorite_count" : "3",
      "id_str" : "1882258278839222272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1882258278839222272",
      "created_at" : "Thu Jan 23 02:45:19 +0000 2025",
      "favorited" : false,
      "full_text" : "The score of Vertigo does half of the acting.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1882217501815734272"
          ],
          "editableUntil" : "2025-01-23T01:03:17.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1882217501815734272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1882217501815734272",
      "created_at" : "Thu Jan 23 00:03:17 +0000 2025",
      "favorited" : false,
      "full_text" : "Sirius was flashing every color near the horizon. Poor seeing, but a fine show.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1880423136621494272"
          ],
          "editableUntil" : "2025-01-18T02:13:07.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1880423136621494272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1880423136621494272",
      "created_at" : "Sat Jan 18 01:13:07 +0000 2025",
      "favorited" : false,
      "full_text" : "Radio is still the best way to follow a ball game. The pictures are better.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1879713015788470272"
          ],
          "editableUntil" : "2025-01-16T03:11:21.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "endgame_0000",
            "screen_name" : "endgame_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000000269318323",
            "id" : "9000000000269318323"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "32"
      ],
      "favorite_count" : "4",
      "id_str" : "1879713015788470272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1879713015788470272",
      "created_at" : "Thu Jan 16 02:11:21 +0000 2025",
      "favorited" : false,
      "full_text" : "@endgame_0000 Correct, as usual.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1879704962724790272",
      "in_reply_to_user_id_str" : "9000000000269318323",
      "in_reply_to_screen_name" : "endgame_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1878825014522806272"
          ],
          "editableUntil" : "2025-01-13T16:22:45.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1878825014522806272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1878825014522806272",
      "created_at" : "Mon Jan 13 15:22:45 +0000 2025",
      "favorited" : false,
      "full_text" : "Final: 5-4. Go-ahead double in the eighth. Attendance 31,200.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1878269655118774272"
          ],
          "editableUntil" : "2025-01-12T03:35:57.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1878269655118774272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1878269655118774272",
      "created_at" : "Sun Jan 12 02:35:57 +0000 2025",
      "favorited" : false,
      "full_text" : "Dew on the secondary mirror ended the session early. A heater has been ordered.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1876482290217910272"
          ],
          "editableUntil" : "2025-01-07T05:13:36.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1876482290217910272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1876482290217910272",
      "created_at" : "Tue Jan 07 04:13:36 +0000 2025",
      "favorited" : false,
      "full_text" : "Most sequels answer questions that were better left open.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1876061102404534272"
          ],
          "editableUntil" : "2025-01-06T01:19:57.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1876061102404534272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1876061102404534272",
      "created_at" : "Mon Jan 06 00:19:57 +0000 2025",
      "favorited" : false,
      "full_text" : "The Ring Nebula looks exactly like its name, which is rare in this hobby.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1874289482920886272"
          ],
          "editableUntil" : "2025-01-01T04:00:10.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1874289482920886272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1874289482920886272",
      "created_at" : "Wed Jan 01 03:00:10 +0000 2025",
      "favorited" : false,
      "full_text" : "Director ranking, noir division: Wilder, Lang, Huston, Siodmak, Tourneur.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1873025869149110272"
          ],
          "editableUntil" : "2024-12-28T16:19:01.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "boxscore_0000",
            "screen_name" : "boxscore_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000003136635946",
            "id" : "9000000003136635946"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "94"
      ],
      "favorite_count" : "3",
      "id_str" : "1873025869149110272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1873025869149110272",
      "created_at" : "Sat Dec 28 15:19:01 +0000 2024",
      "favorited" : false,
      "full_text" : "@boxscore_0000 Offseason priorities: starting pitching, corner outfield power, catching depth.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1873002213274550272",
      "in_reply_to_user_id_str" : "9000000003136635946",
      "in_reply_to_screen_name" : "boxscore_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1872470379721654272"
          ],
          "editableUntil" : "2024-12-27T03:31:42.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1872470379721654272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1872470379721654272",
      "created_at" : "Fri Dec 27 02:31:42 +0000 2024",
      "favorited" : false,
      "full_text" : "Solved it after two days. The underpromotion is beautiful.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1872144545215414272"
          ],
          "editableUntil" : "2024-12-26T05:56:57.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "endgame_0000",
            "screen_name" : "endgame_0000",
            "indices" : [
              "3",
              "16"
            ],
            "id_str" : "9000000000269318323",
            "id" : "9000000000269318323"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "82"
      ],
      "favorite_count" : "5",
      "id_str" : "1872144545215414272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1872144545215414272",
      "created_at" : "Thu Dec 26 04:56:57 +0000 2024",
      "favorited" : false,
      "full_text" : "RT @endgame_0000: Study of the week: White has only a knight and a pawn, and wins.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1870277719225270272"
          ],
          "editableUntil" : "2024-12-21T02:18:51.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "90"
      ],
      "favorite_count" : "6",
      "id_str" : "1870277719225270272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1870277719225270272",
      "created_at" : "Sat Dec 21 01:18:51 +0000 2024",
      "favorited" : false,
      "full_text" : "Red flashlight, star atlas, thermos, two pairs of socks. Astronomy is a glamorous pursuit.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1869209224475574272"
          ],
          "editableUntil" : "2024-12-18T03:33:02.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1869209224475574272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1869209224475574272",
      "created_at" : "Wed Dec 18 02:33:02 +0000 2024",
      "favorited" : false,
      "full_text" : "The new stadium renderings include a great many trees and very little parking.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1869186810114998272"
          ],
          "editableUntil" : "2024-12-18T02:03:58.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1869186810114998272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1869186810114998272",
      "created_at" : "Wed Dec 18 01:03:58 +0000 2024",
      "favorited" : false,
      "full_text" : "Neptune located using star charts. Tiny blue disk, barely distinguishable from nearby stars.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1868519412462518272"
          ],
          "editableUntil" : "2024-12-16T05:51:58.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "reelnotes_0000",
            "screen_name" : "reelnotes_0000",
            "indices" : [
              "0",
              "15"
            ],
            "id_str" : "9000000002215887360",
            "id" : "9000000002215887360"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "64"
      ],
      "favorite_count" : "1",
      "id_str" : "1868519412462518272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1868519412462518272",
      "created_at" : "Mon Dec 16 04:51:58 +0000 2024",
      "favorited" : false,
      "full_text" : "@reelnotes_0000 Start with Ikiru. Have a handkerchief available.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1868503306335158272",
      "in_reply_to_user_id_str" : "9000000002215887360",
      "in_reply_to_screen_name" : "reelnotes_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1866673713181622272"
          ],
          "editableUntil" : "2024-12-11T03:37:49.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1866673713181622272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1866673713181622272",
      "created_at" : "Wed Dec 11 02:37:49 +0000 2024",
      "favorited" : false,
      "full_text" : "High and Low is really two films, and both are excellent.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1866667199427510272"
          ],
          "editableUntil" : "2024-12-11T03:11:56.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1866667199427510272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1866667199427510272",
      "created_at" : "Wed Dec 11 02:11:56 +0000 2024",
      "favorited" : false,
      "full_text" : "Subtitles are a small price to pay for Kurosawa.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1865785607058358272"
          ],
          "editableUntil" : "2024-12-08T16:48:48.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1865785607058358272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1865785607058358272",
      "created_at" : "Sun Dec 08 15:48:48 +0000 2024",
      "favorited" : false,
      "full_text" : "Stayed through the credits. Somebody was employed as a moth wrangler.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1863800560415670272"
          ],
          "editableUntil" : "2024-12-03T05:20:56.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "110"
      ],
      "favorite_count" : "5",
      "id_str" : "1863800560415670272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1863800560415670272",
      "created_at" : "Tue Dec 03 04:20:56 +0000 2024",
      "favorited" : false,
      "full_text" : "The crater Copernicus near the terminator is a magnificent sight. Terraced walls, central peaks, long shadows.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1861943486182326272"
          ],
          "editableUntil" : "2024-11-28T02:21:35.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1861943486182326272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1861943486182326272",
      "created_at" : "Thu Nov 28 01:21:35 +0000 2024",
      "favorited" : false,
      "full_text" : "Endgame principle: activate king first, advance pawns second. Frequently ignored.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1861236225864630272"
          ],
          "editableUntil" : "2024-11-26T03:31:11.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "skywatch_0000",
            "screen_name" : "skywatch_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000001779957487",
            "id" : "9000000001779957487"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "84"
      ],
      "favorite_count" : "0",
      "id_str" : "1861236225864630272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1861236225864630272",
      "created_at" : "Tue Nov 26 02:31:11 +0000 2024",
      "favorited" : false,
      "full_text" : "@skywatch_0000 That is most likely Venus. It is reported as an aircraft quite often.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1861215086572470272",
      "in_reply_to_user_id_str" : "9000000001779957487",
      "in_reply_to_screen_name" : "skywatch_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1859785902650294272"
          ],
          "editableUntil" : "2024-11-22T03:28:07.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1859785902650294272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1859785902650294272",
      "created_at" : "Fri Nov 22 02:28:07 +0000 2024",
      "favorited" : false,
      "full_text" : "Season totals: 79 wins, 83 losses, run differential minus 31. Fourth place.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1859068995433398272"
          ],
          "editableUntil" : "2024-11-20T03:59:23.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "118"
      ],
      "favorite_count" : "6",
      "id_str" : "1859068995433398272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1859068995433398272",
      "created_at" : "Wed Nov 20 02:59:23 +0000 2024",
      "favorited" : false,
      "full_text" : "Three goals for next season. Learn the Queen's Gambit properly, finish the Messier list, expect less from the bullpen.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1858685204034486272"
          ],
          "editableUntil" : "2024-11-19T02:34:20.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "91"
      ],
      "favorite_count" : "0",
      "id_str" : "1858685204034486272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1858685204034486272",
      "created_at" : "Tue Nov 19 01:34:20 +0000 2024",
      "favorited" : false,
      "full_text" : "Final tally for the year: 412 games, 198 wins, 31 draws. We need not discuss the remainder.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1858343573779382272"
          ],
          "editableUntil" : "2024-11-18T03:56:49.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1858343573779382272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1858343573779382272",
      "created_at" : "Mon Nov 18 02:56:49 +0000 2024",
      "favorited" : false,
      "full_text" : "Tactics score: 27 correct, 3 missed. Backward knight moves remain a weakness.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1856549703513014272"
          ],
          "editableUntil" : "2024-11-13T05:08:37.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "endgame_0000",
            "screen_name" : "endgame_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000000269318323",
            "id" : "9000000000269318323"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "54"
      ],
      "favorite_count" : "5",
      "id_str" : "1856549703513014272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1856549703513014272",
      "created_at" : "Wed Nov 13 04:08:37 +0000 2024",
      "favorited" : false,
      "full_text" : "@endgame_0000 Same to you. May all your pawns promote.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1856536113968054272",
      "in_reply_to_user_id_str" : "9000000000269318323",
      "in_reply_to_screen_name" : "endgame_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1855430784840630272"
          ],
          "editableUntil" : "2024-11-10T03:02:26.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "82"
      ],
      "favorite_count" : "5",
      "id_str" : "1855430784840630272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1855430784840630272",
      "created_at" : "Sun Nov 10 02:02:26 +0000 2024",
      "favorited" : false,
      "full_text" : "Mars is growing noticeably brighter. The polar cap was just visible at high power.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1854355499512758272"
          ],
          "editableUntil" : "2024-11-07T03:49:38.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1854355499512758272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1854355499512758272",
      "created_at" : "Thu Nov 07 02:49:38 +0000 2024",
      "favorited" : false,
      "full_text" : "The Geminids were washed out by the full Moon. Six in an hour.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1853249016951734272"
          ],
          "editableUntil" : "2024-11-04T02:32:52.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1853249016951734272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1853249016951734272",
      "created_at" : "Mon Nov 04 01:32:52 +0000 2024",
      "favorited" : false,
      "full_text" : "One rook move decided the entire match. Chess is a cruel game.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1852885093970870272"
          ],
          "editableUntil" : "2024-11-03T02:26:46.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "boxscore_0000",
            "screen_name" : "boxscore_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000003136635946",
            "id" : "9000000003136635946"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "88"
      ],
      "favorite_count" : "4",
      "id_str" : "1852885093970870272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1852885093970870272",
      "created_at" : "Sun Nov 03 01:26:46 +0000 2024",
      "favorited" : false,
      "full_text" : "@boxscore_0000 Fifteen years is a very long contract. He will be forty-one when it ends.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1852862948045750272",
      "in_reply_to_user_id_str" : "9000000003136635946",
      "in_reply_to_screen_name" : "boxscore_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1851454291047350272"
          ],
          "editableUntil" : "2024-10-30T03:41:16.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1851454291047350272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1851454291047350272",
      "created_at" : "Wed Oct 30 02:41:16 +0000 2024",
      "favorited" : false,
      "full_text" : "Seven consecutive draws, and somehow each was tense.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1850693838566326272"
          ],
          "editableUntil" : "2024-10-28T01:19:30.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "91"
      ],
      "favorite_count" : "0",
      "id_str" : "1850693838566326272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1850693838566326272",
      "created_at" : "Mon Oct 28 00:19:30 +0000 2024",
      "favorited" : false,
      "full_text" : "Defense ought to count for more in Hall of Fame voting. Ten Gold Gloves is not an accident.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1849660961846198272"
          ],
          "editableUntil" : "2024-10-25T04:55:13.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "boxscore_0000",
            "screen_name" : "boxscore_0000",
            "indices" : [
              "3",
              "17"
            ],
            "id_str" : "9000000003136635946",
            "id" : "9000000003136635946"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "75"
      ],
      "favorite_count" : "5",
      "id_str" : "1849660961846198272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1849660961846198272",
      "created_at" : "Fri Oct 25 03:55:13 +0000 2024",
      "favorited" : false,
      "full_text" : "RT @boxscore_0000: The Hall of Fame ballot is out, with fourteen new names.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1849243284665270272"
          ],
          "editableUntil" : "2024-10-24T01:15:31.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : [
          {
            "url" : "https://t.co/demo140884",
            "expanded_url" : "https://sky.example.net/first-scope",
            "display_url" : "sky.example.net/first-scope",
            "indices" : [
              "106",
              "129"
            ]
          }
        ]
      },
      "display_text_range" : [
        "0",
        "129"
      ],
      "favorite_count" : "3",
      "id_str" : "1849243284665270272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1849243284665270272",
      "created_at" : "Thu Oct 24 00:15:31 +0000 2024",
      "favorited" : false,
      "full_text" : "A useful guide to choosing a first telescope. In short, avoid anything that advertises its magnification. https://t.co/demo140884",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1848550113014710272"
          ],
          "editableUntil" : "2024-10-22T03:21:06.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1848550113014710272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1848550113014710272",
      "created_at" : "Tue Oct 22 02:21:06 +0000 2024",
      "favorited" : false,
      "full_text" : "Recommended viewing: Ace in the Hole, 1951. Bleak, cynical, entirely accurate.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1846373013386166272"
          ],
          "editableUntil" : "2024-10-16T03:10:05.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "Chess",
            "indices" : [
              "88",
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
      "id_str" : "1846373013386166272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1846373013386166272",
      "created_at" : "Wed Oct 16 02:10:05 +0000 2024",
      "favorited" : false,
      "full_text" : "The championship match starts Monday. My prediction is a narrow win for the challenger. #Chess",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1846348531233718272"
          ],
          "editableUntil" : "2024-10-16T01:32:48.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "reelnotes_0000",
            "screen_name" : "reelnotes_0000",
            "indices" : [
              "0",
              "15"
            ],
            "id_str" : "9000000002215887360",
            "id" : "9000000002215887360"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "98"
      ],
      "favorite_count" : "0",
      "id_str" : "1846348531233718272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1846348531233718272",
      "created_at" : "Wed Oct 16 00:32:48 +0000 2024",
      "favorited" : false,
      "full_text" : "@reelnotes_0000 The plot of The Big Sleep is not meant to be followed. Even the author was unsure.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1846323868726198272",
      "in_reply_to_user_id_str" : "9000000002215887360",
      "in_reply_to_screen_name" : "reelnotes_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1844398066627510272"
          ],
          "editableUntil" : "2024-10-10T16:22:21.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "Noirvember",
            "indices" : [
              "88",
              "99"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "99"
      ],
      "favorite_count" : "1",
      "id_str" : "1844398066627510272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1844398066627510272",
      "created_at" : "Thu Oct 10 15:22:21 +0000 2024",
      "favorited" : false,
      "full_text" : "Robert Mitchum always appears to have been awakened for the scene. It works every time. #Noirvember",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1843100848092086272"
          ],
          "editableUntil" : "2024-10-07T02:27:40.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "Noirvember",
            "indices" : [
              "58",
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
      "id_str" : "1843100848092086272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1843100848092086272",
      "created_at" : "Mon Oct 07 01:27:40 +0000 2024",
      "favorited" : false,
      "full_text" : "November is for film noir. Starting with Out of the Past. #Noirvember",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1843097136133046272"
          ],
          "editableUntil" : "2024-10-07T02:12:55.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1843097136133046272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1843097136133046272",
      "created_at" : "Mon Oct 07 01:12:55 +0000 2024",
      "favorited" : false,
      "full_text" : "Club championship pairings posted. Five rounds, ninety minutes plus increment.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1842355444773814272"
          ],
          "editableUntil" : "2024-10-05T01:05:42.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "90"
      ],
      "favorite_count" : "6",
      "id_str" : "1842355444773814272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1842355444773814272",
      "created_at" : "Sat Oct 05 00:05:42 +0000 2024",
      "favorited" : false,
      "full_text" : "Observing log: Double Cluster spectacular at low power. Temperature 28 degrees, wind calm.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1841290519376822272"
          ],
          "editableUntil" : "2024-10-02T02:34:04.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "skywatch_0000",
            "screen_name" : "skywatch_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000001779957487",
            "id" : "9000000001779957487"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "103"
      ],
      "favorite_count" : "5",
      "id_str" : "1841290519376822272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1841290519376822272",
      "created_at" : "Wed Oct 02 01:34:04 +0000 2024",
      "favorited" : false,
      "full_text" : "@skywatch_0000 Prospect report: Double-A shortstop batting .318 since June. Promotion appears imminent.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1841264598578102272",
      "in_reply_to_user_id_str" : "9000000001779957487",
      "in_reply_to_screen_name" : "skywatch_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1839692393083830272"
          ],
          "editableUntil" : "2024-09-27T16:43:41.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "endgame_0000",
            "screen_name" : "endgame_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000000269318323",
            "id" : "9000000000269318323"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "106"
      ],
      "favorite_count" : "1",
      "id_str" : "1839692393083830272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1839692393083830272",
      "created_at" : "Fri Sep 27 15:43:41 +0000 2024",
      "favorited" : false,
      "full_text" : "@endgame_0000 Restoration news: original nitrate negative located, 4K scan underway, release date unknown.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1839665717310390272",
      "in_reply_to_user_id_str" : "9000000000269318323",
      "in_reply_to_screen_name" : "endgame_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1838804131771318272"
          ],
          "editableUntil" : "2024-09-25T05:54:03.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1838804131771318272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1838804131771318272",
      "created_at" : "Wed Sep 25 04:54:03 +0000 2024",
      "favorited" : false,
      "full_text" : "Final: 4-0. Three hits allowed. Game time two hours, eleven minutes.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1837319918580662272"
          ],
          "editableUntil" : "2024-09-21T03:36:19.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "WorldSeries",
            "indices" : [
              "68",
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
      "id_str" : "1837319918580662272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1837319918580662272",
      "created_at" : "Sat Sep 21 02:36:19 +0000 2024",
      "favorited" : false,
      "full_text" : "Five unearned runs in one inning. Somebody has to cover first base. #WorldSeries",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1836568001508278272"
          ],
          "editableUntil" : "2024-09-19T01:48:28.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "WorldSeries",
            "indices" : [
              "87",
              "99"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "99"
      ],
      "favorite_count" : "1",
      "id_str" : "1836568001508278272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1836568001508278272",
      "created_at" : "Thu Sep 19 00:48:28 +0000 2024",
      "favorited" : false,
      "full_text" : "A walk-off grand slam in the World Series. Every child has rehearsed that exact scene. #WorldSeries",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1835698690061238272"
          ],
          "editableUntil" : "2024-09-16T16:14:08.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "88"
      ],
      "favorite_count" : "4",
      "id_str" : "1835698690061238272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1835698690061238272",
      "created_at" : "Mon Sep 16 15:14:08 +0000 2024",
      "favorited" : false,
      "full_text" : "The Night of the Hunter was the only film Laughton directed. What a record to retire on.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1835489796944822272"
          ],
          "editableUntil" : "2024-09-16T02:24:04.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "skywatch_0000",
            "screen_name" : "skywatch_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000001779957487",
            "id" : "9000000001779957487"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "96"
      ],
      "favorite_count" : "5",
      "id_str" : "1835489796944822272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1835489796944822272",
      "created_at" : "Mon Sep 16 01:24:04 +0000 2024",
      "favorited" : false,
      "full_text" : "@skywatch_0000 Sunspot group visible near eastern limb. Proper solar filter absolutely required.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1835465637753782272",
      "in_reply_to_user_id_str" : "9000000001779957487",
      "in_reply_to_screen_name" : "skywatch_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1833677694038966272"
          ],
          "editableUntil" : "2024-09-11T02:23:25.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1833677694038966272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1833677694038966272",
      "created_at" : "Wed Sep 11 01:23:25 +0000 2024",
      "favorited" : false,
      "full_text" : "October baseball is much more relaxing when your own team is playing golf.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1832963815109558272"
          ],
          "editableUntil" : "2024-09-09T03:06:43.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1832963815109558272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1832963815109558272",
      "created_at" : "Mon Sep 09 02:06:43 +0000 2024",
      "favorited" : false,
      "full_text" : "Puzzle solution: queen sacrifice, double check, smothered mate. Classic pattern.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1831902521979830272"
          ],
          "editableUntil" : "2024-09-06T04:49:31.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "skywatch_0000",
            "screen_name" : "skywatch_0000",
            "indices" : [
              "3",
              "17"
            ],
            "id_str" : "9000000001779957487",
            "id" : "9000000001779957487"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "93"
      ],
      "favorite_count" : "2",
      "id_str" : "1831902521979830272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1831902521979830272",
      "created_at" : "Fri Sep 06 03:49:31 +0000 2024",
      "favorited" : false,
      "full_text" : "RT @skywatch_0000: The comet is now visible to the unaided eye, low in the west after sunset.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1831195236496310272"
          ],
          "editableUntil" : "2024-09-04T05:59:01.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1831195236496310272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1831195236496310272",
      "created_at" : "Wed Sep 04 04:59:01 +0000 2024",
      "favorited" : false,
      "full_text" : "The Olympiad coverage has been superb. Eleven rounds, and hardly a dull board among them.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1830469479297974272"
          ],
          "editableUntil" : "2024-09-02T05:55:07.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1830469479297974272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1830469479297974272",
      "created_at" : "Mon Sep 02 04:55:07 +0000 2024",
      "favorited" : false,
      "full_text" : "Final: 9-3. Fourteen hits, six for extra bases. Every starter reached safely.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1830069732766646272"
          ],
          "editableUntil" : "2024-09-01T03:26:40.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "boxscore_0000",
            "screen_name" : "boxscore_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000003136635946",
            "id" : "9000000003136635946"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "90"
      ],
      "favorite_count" : "6",
      "id_str" : "1830069732766646272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1830069732766646272",
      "created_at" : "Sun Sep 01 02:26:40 +0000 2024",
      "favorited" : false,
      "full_text" : "@boxscore_0000 Midseason grades: rotation B, bullpen D, defense C, baserunning incomplete.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1830047083525046272",
      "in_reply_to_user_id_str" : "9000000003136635946",
      "in_reply_to_screen_name" : "boxscore_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1827724533822390272"
          ],
          "editableUntil" : "2024-08-25T16:07:41.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1827724533822390272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1827724533822390272",
      "created_at" : "Sun Aug 25 15:07:41 +0000 2024",
      "favorited" : false,
      "full_text" : "Fifty home runs and fifty steals in a single season. We will be explaining this to people for decades.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1826097768821686272"
          ],
          "editableUntil" : "2024-08-21T04:23:30.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1826097768821686272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1826097768821686272",
      "created_at" : "Wed Aug 21 03:23:30 +0000 2024",
      "favorited" : false,
      "full_text" : "Observing log: Lagoon Nebula obvious through binoculars. Trifid requires darker skies.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1825359718118326272"
          ],
          "editableUntil" : "2024-08-19T03:30:45.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1825359718118326272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1825359718118326272",
      "created_at" : "Mon Aug 19 02:30:45 +0000 2024",
      "favorited" : false,
      "full_text" : "Recommended viewing: Touch of Evil, 1958. Choose the reconstructed edition.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1825030914044854272"
          ],
          "editableUntil" : "2024-08-18T05:44:12.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1825030914044854272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1825030914044854272",
      "created_at" : "Sun Aug 18 04:44:12 +0000 2024",
      "favorited" : false,
      "full_text" : "Five games back with twenty to play. Possible, in the mathematical sense.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1823522738795446272"
          ],
          "editableUntil" : "2024-08-14T01:51:15.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1823522738795446272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1823522738795446272",
      "created_at" : "Wed Aug 14 00:51:15 +0000 2024",
      "favorited" : false,
      "full_text" : "Recommended viewing: Rififi, 1955. Central heist runs thirty minutes without dialogue.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1822829940437942272"
          ],
          "editableUntil" : "2024-08-12T03:58:19.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "endgame_0000",
            "screen_name" : "endgame_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000000269318323",
            "id" : "9000000000269318323"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "63"
      ],
      "favorite_count" : "0",
      "id_str" : "1822829940437942272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1822829940437942272",
      "created_at" : "Mon Aug 12 02:58:19 +0000 2024",
      "favorited" : false,
      "full_text" : "@endgame_0000 Congratulations on the norm. Thoroughly deserved.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1822814085968822272",
      "in_reply_to_user_id_str" : "9000000000269318323",
      "in_reply_to_screen_name" : "endgame_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1822461072372662272"
          ],
          "editableUntil" : "2024-08-11T03:32:34.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "Astronomy",
            "indices" : [
              "96",
              "106"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "106"
      ],
      "favorite_count" : "1",
      "id_str" : "1822461072372662272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1822461072372662272",
      "created_at" : "Sun Aug 11 02:32:34 +0000 2024",
      "favorited" : false,
      "full_text" : "Saturn at opposition. The air was steady for about ten seconds, and those seconds were perfect. #Astronomy",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1821365713105846272"
          ],
          "editableUntil" : "2024-08-08T03:00:00.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1821365713105846272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1821365713105846272",
      "created_at" : "Thu Aug 08 02:00:00 +0000 2024",
      "favorited" : false,
      "full_text" : "Black and white photography does more for rain than color ever has.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1819530793186230272"
          ],
          "editableUntil" : "2024-08-03T01:28:41.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1819530793186230272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1819530793186230272",
      "created_at" : "Sat Aug 03 00:28:41 +0000 2024",
      "favorited" : false,
      "full_text" : "Observing log: Venus at half phase. Daylight viewing reduces glare considerably.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1819399188509622272"
          ],
          "editableUntil" : "2024-08-02T16:45:44.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1819399188509622272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1819399188509622272",
      "created_at" : "Fri Aug 02 15:45:44 +0000 2024",
      "favorited" : false,
      "full_text" : "The rookie catcher has thrown out nine of his last twelve runners. Remember the name.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1818314688295862272"
          ],
          "editableUntil" : "2024-07-30T16:56:19.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1818314688295862272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1818314688295862272",
      "created_at" : "Tue Jul 30 15:56:19 +0000 2024",
      "favorited" : false,
      "full_text" : "There is no lonelier feeling than noticing your blunder while the opponent is still thinking.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1817780547875766272"
          ],
          "editableUntil" : "2024-07-29T05:33:50.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "reelnotes_0000",
            "screen_name" : "reelnotes_0000",
            "indices" : [
              "0",
              "15"
            ],
            "id_str" : "9000000002215887360",
            "id" : "9000000002215887360"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "91"
      ],
      "favorite_count" : "0",
      "id_str" : "1817780547875766272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1817780547875766272",
      "created_at" : "Mon Jul 29 04:33:50 +0000 2024",
      "favorited" : false,
      "full_text" : "@reelnotes_0000 Opening survey: 1.e4 scores 54 percent at club level, 1.d4 slightly higher.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1817757646975926272",
      "in_reply_to_user_id_str" : "9000000002215887360",
      "in_reply_to_screen_name" : "reelnotes_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1815956029830070272"
          ],
          "editableUntil" : "2024-07-24T04:43:51.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1815956029830070272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1815956029830070272",
      "created_at" : "Wed Jul 24 03:43:51 +0000 2024",
      "favorited" : false,
      "full_text" : "Transaction log: backup catcher claimed off waivers, utility outfielder optioned.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1815198559499190272"
          ],
          "editableUntil" : "2024-07-22T02:33:56.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "Perseids",
            "indices" : [
              "95",
              "104"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "104"
      ],
      "favorite_count" : "6",
      "id_str" : "1815198559499190272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1815198559499190272",
      "created_at" : "Mon Jul 22 01:33:56 +0000 2024",
      "favorited" : false,
      "full_text" : "Perseids peak this weekend. No equipment is required, only a dark field and a reclining chair. #Perseids",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1813955095163830272"
          ],
          "editableUntil" : "2024-07-18T16:12:51.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "41"
      ],
      "favorite_count" : "6",
      "id_str" : "1813955095163830272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1813955095163830272",
      "created_at" : "Thu Jul 18 15:12:51 +0000 2024",
      "favorited" : false,
      "full_text" : "Swept at home. The less said, the better.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1813793874506678272"
          ],
          "editableUntil" : "2024-07-18T05:32:13.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "reelnotes_0000",
            "screen_name" : "reelnotes_0000",
            "indices" : [
              "3",
              "18"
            ],
            "id_str" : "9000000002215887360",
            "id" : "9000000002215887360"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "87"
      ],
      "favorite_count" : "3",
      "id_str" : "1813793874506678272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1813793874506678272",
      "created_at" : "Thu Jul 18 04:32:13 +0000 2024",
      "favorited" : false,
      "full_text" : "RT @reelnotes_0000: A restored print of Sunset Boulevard returns to theaters this fall.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1811971755602870272"
          ],
          "editableUntil" : "2024-07-13T04:51:46.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1811971755602870272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1811971755602870272",
      "created_at" : "Sat Jul 13 03:51:46 +0000 2024",
      "favorited" : false,
      "full_text" : "Final: 8-7 in eleven innings. Six pitchers used. Winning run scored on a sacrifice fly.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1811945033692086272"
          ],
          "editableUntil" : "2024-07-13T03:05:35.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1811945033692086272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1811945033692086272",
      "created_at" : "Sat Jul 13 02:05:35 +0000 2024",
      "favorited" : false,
      "full_text" : "Every heist film needs a scene with a map and a pointer.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1811230441730998272"
          ],
          "editableUntil" : "2024-07-11T03:46:03.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "MLB",
            "indices" : [
              "88",
              "92"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "92"
      ],
      "favorite_count" : "1",
      "id_str" : "1811230441730998272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1811230441730998272",
      "created_at" : "Thu Jul 11 02:46:03 +0000 2024",
      "favorited" : false,
      "full_text" : "Trade deadline summary: we acquired a reliever with a 5.40 ERA and a positive attitude. #MLB",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1809016654525366272"
          ],
          "editableUntil" : "2024-07-05T01:09:15.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "skywatch_0000",
            "screen_name" : "skywatch_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000001779957487",
            "id" : "9000000001779957487"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "77"
      ],
      "favorite_count" : "0",
      "id_str" : "1809016654525366272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1809016654525366272",
      "created_at" : "Fri Jul 05 00:09:15 +0000 2024",
      "favorited" : false,
      "full_text" : "@skywatch_0000 An eight-inch Dobsonian. Simple, heavy and very hard to break.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1808997276840886272",
      "in_reply_to_user_id_str" : "9000000001779957487",
      "in_reply_to_screen_name" : "skywatch_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1808336283890614272"
          ],
          "editableUntil" : "2024-07-03T04:05:42.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1808336283890614272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1808336283890614272",
      "created_at" : "Wed Jul 03 03:05:42 +0000 2024",
      "favorited" : false,
      "full_text" : "The All-Star uniforms are dreadful. Let the players wear their own.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1807229855855542272"
          ],
          "editableUntil" : "2024-06-30T02:49:09.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "88"
      ],
      "favorite_count" : "4",
      "id_str" : "1807229855855542272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1807229855855542272",
      "created_at" : "Sun Jun 30 01:49:09 +0000 2024",
      "favorited" : false,
      "full_text" : "Planetary roundup: Venus low at dusk, Jupiter high after midnight, Mercury unobservable.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1806524910793654272"
          ],
          "editableUntil" : "2024-06-28T04:07:57.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1806524910793654272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1806524910793654272",
      "created_at" : "Fri Jun 28 03:07:57 +0000 2024",
      "favorited" : false,
      "full_text" : "Repertoire change: French Defense replaces Caro-Kann, effective immediately.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1805038709502902272"
          ],
          "editableUntil" : "2024-06-24T01:42:19.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1805038709502902272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1805038709502902272",
      "created_at" : "Mon Jun 24 00:42:19 +0000 2024",
      "favorited" : false,
      "full_text" : "Albireo never disappoints. One gold, one blue.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1804341897196470272"
          ],
          "editableUntil" : "2024-06-22T03:33:26.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1804341897196470272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1804341897196470272",
      "created_at" : "Sat Jun 22 02:33:26 +0000 2024",
      "favorited" : false,
      "full_text" : "Summer nights are too short for serious observing. Double stars will have to do.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1802729791288246272"
          ],
          "editableUntil" : "2024-06-17T16:47:30.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "boxscore_0000",
            "screen_name" : "boxscore_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000003136635946",
            "id" : "9000000003136635946"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "55"
      ],
      "favorite_count" : "6",
      "id_str" : "1802729791288246272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1802729791288246272",
      "created_at" : "Mon Jun 17 15:47:30 +0000 2024",
      "favorited" : false,
      "full_text" : "@boxscore_0000 Does that figure include the postseason?",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1802715950085046272",
      "in_reply_to_user_id_str" : "9000000003136635946",
      "in_reply_to_screen_name" : "boxscore_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1801804016120758272"
          ],
          "editableUntil" : "2024-06-15T03:28:48.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "boxscore_0000",
            "screen_name" : "boxscore_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000003136635946",
            "id" : "9000000003136635946"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "69"
      ],
      "favorite_count" : "6",
      "id_str" : "1801804016120758272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1801804016120758272",
      "created_at" : "Sat Jun 15 02:28:48 +0000 2024",
      "favorited" : false,
      "full_text" : "@boxscore_0000 Fair point, although the sample is only forty at-bats.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1801786651702198272",
      "in_reply_to_user_id_str" : "9000000003136635946",
      "in_reply_to_screen_name" : "boxscore_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1800707838964662272"
          ],
          "editableUntil" : "2024-06-12T02:52:59.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "98"
      ],
      "favorite_count" : "0",
      "id_str" : "1800707838964662272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1800707838964662272",
      "created_at" : "Wed Jun 12 01:52:59 +0000 2024",
      "favorited" : false,
      "full_text" : "Injury report: closer out indefinitely, elbow inflammation. Setup man assumes ninth-inning duties.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1800549311050678272"
          ],
          "editableUntil" : "2024-06-11T16:23:03.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "91"
      ],
      "favorite_count" : "0",
      "id_str" : "1800549311050678272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1800549311050678272",
      "created_at" : "Tue Jun 11 15:23:03 +0000 2024",
      "favorited" : false,
      "full_text" : "Equipment note: finder scope realigned, focuser tightened, primary mirror due for cleaning.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1799627818267574272"
          ],
          "editableUntil" : "2024-06-09T03:21:22.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1799627818267574272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1799627818267574272",
      "created_at" : "Sun Jun 09 02:21:22 +0000 2024",
      "favorited" : false,
      "full_text" : "The International Space Station passed directly overhead. There are people in that dot.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1797824397570998272"
          ],
          "editableUntil" : "2024-06-04T03:55:13.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1797824397570998272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1797824397570998272",
      "created_at" : "Tue Jun 04 02:55:13 +0000 2024",
      "favorited" : false,
      "full_text" : "Our center fielder is on the injured list again. Hamstring, six to eight weeks.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1797429877142454272"
          ],
          "editableUntil" : "2024-06-03T01:47:32.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1797429877142454272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1797429877142454272",
      "created_at" : "Mon Jun 03 00:47:32 +0000 2024",
      "favorited" : false,
      "full_text" : "Two hours of rain delay, followed by the best inning of the year.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1796007748039606272"
          ],
          "editableUntil" : "2024-05-30T03:36:30.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "endgame_0000",
            "screen_name" : "endgame_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000000269318323",
            "id" : "9000000000269318323"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "102"
      ],
      "favorite_count" : "4",
      "id_str" : "1796007748039606272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1796007748039606272",
      "created_at" : "Thu May 30 02:36:30 +0000 2024",
      "favorited" : false,
      "full_text" : "@endgame_0000 Study plan: rook endings, pawn structures, annotated master games. Thirty minutes daily.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1795982078899126272",
      "in_reply_to_user_id_str" : "9000000000269318323",
      "in_reply_to_screen_name" : "endgame_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1795479085380534272"
          ],
          "editableUntil" : "2024-05-28T16:35:47.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "107"
      ],
      "favorite_count" : "2",
      "id_str" : "1795479085380534272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1795479085380534272",
      "created_at" : "Tue May 28 15:35:47 +0000 2024",
      "favorited" : false,
      "full_text" : "Buster Keaton did that stunt with a real wall and two inches of clearance. No insurer would allow it today.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1795302094140342272"
          ],
          "editableUntil" : "2024-05-28T04:52:29.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "endgame_0000",
            "screen_name" : "endgame_0000",
            "indices" : [
              "3",
              "16"
            ],
            "id_str" : "9000000000269318323",
            "id" : "9000000000269318323"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "79"
      ],
      "favorite_count" : "2",
      "id_str" : "1795302094140342272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1795302094140342272",
      "created_at" : "Tue May 28 03:52:29 +0000 2024",
      "favorited" : false,
      "full_text" : "RT @endgame_0000: Passed pawns must be pushed, but it is polite to check first.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1792711117370294272"
          ],
          "editableUntil" : "2024-05-21T01:16:52.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1792711117370294272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1792711117370294272",
      "created_at" : "Tue May 21 00:16:52 +0000 2024",
      "favorited" : false,
      "full_text" : "Why do broadcasters interview the manager during the inning? Nobody has ever learned anything from it.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1791853629666230272"
          ],
          "editableUntil" : "2024-05-18T16:29:31.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1791853629666230272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1791853629666230272",
      "created_at" : "Sat May 18 15:29:31 +0000 2024",
      "favorited" : false,
      "full_text" : "Played a classical game for the first time in months. Three hours, one mistake, zero points.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1791315278164918272"
          ],
          "editableUntil" : "2024-05-17T04:50:18.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1791315278164918272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1791315278164918272",
      "created_at" : "Fri May 17 03:50:18 +0000 2024",
      "favorited" : false,
      "full_text" : "Mosquitoes: 14. Galaxies: 2.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1790555282863030272"
          ],
          "editableUntil" : "2024-05-15T02:30:21.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1790555282863030272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1790555282863030272",
      "created_at" : "Wed May 15 01:30:21 +0000 2024",
      "favorited" : false,
      "full_text" : "Observing log: Hercules cluster resolved at 150x. Dew forced an early finish.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1790244489130934272"
          ],
          "editableUntil" : "2024-05-14T05:55:22.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1790244489130934272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1790244489130934272",
      "created_at" : "Tue May 14 04:55:22 +0000 2024",
      "favorited" : false,
      "full_text" : "A complete game shutout on 94 pitches. You rarely see those anymore.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1788406536729526272"
          ],
          "editableUntil" : "2024-05-09T04:12:00.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "reelnotes_0000",
            "screen_name" : "reelnotes_0000",
            "indices" : [
              "0",
              "15"
            ],
            "id_str" : "9000000002215887360",
            "id" : "9000000002215887360"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "106"
      ],
      "favorite_count" : "1",
      "id_str" : "1788406536729526272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1788406536729526272",
      "created_at" : "Thu May 09 03:12:00 +0000 2024",
      "favorited" : false,
      "full_text" : "@reelnotes_0000 Recommended viewing: The Killing, 1956. Nonlinear structure, brisk pace, memorable ending.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1788379860956086272",
      "in_reply_to_user_id_str" : "9000000002215887360",
      "in_reply_to_screen_name" : "reelnotes_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1786930900890550272"
          ],
          "editableUntil" : "2024-05-05T02:28:21.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1786930900890550272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1786930900890550272",
      "created_at" : "Sun May 05 01:28:21 +0000 2024",
      "favorited" : false,
      "full_text" : "Series preview: their rotation ranks second in ERA, our lineup ranks twelfth in slugging.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1786617401832374272"
          ],
          "editableUntil" : "2024-05-04T05:42:37.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : [
          {
            "url" : "https://t.co/demo413509",
            "expanded_url" : "https://sky.example.net/ring-plane",
            "display_url" : "sky.example.net/ring-plane",
            "indices" : [
              "78",
              "101"
            ]
          }
        ]
      },
      "display_text_range" : [
        "0",
        "101"
      ],
      "favorite_count" : "3",
      "id_str" : "1786617401832374272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1786617401832374272",
      "created_at" : "Sat May 04 04:42:37 +0000 2024",
      "favorited" : false,
      "full_text" : "An excellent explanation of why Saturn's rings will seem to vanish next year: https://t.co/demo413509",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1785499573679030272"
          ],
          "editableUntil" : "2024-05-01T03:40:46.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1785499573679030272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1785499573679030272",
      "created_at" : "Wed May 01 02:40:46 +0000 2024",
      "favorited" : false,
      "full_text" : "Tournament standings after round six: three players tied at 4.5 points.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1785465541096374272"
          ],
          "editableUntil" : "2024-05-01T01:25:32.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1785465541096374272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1785465541096374272",
      "created_at" : "Wed May 01 00:25:32 +0000 2024",
      "favorited" : false,
      "full_text" : "Final: 2-1. Pitchers' duel decided by a wild pitch. Eighteen combined strikeouts.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1784023820399542272"
          ],
          "editableUntil" : "2024-04-27T01:56:39.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "boxscore_0000",
            "screen_name" : "boxscore_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000003136635946",
            "id" : "9000000003136635946"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "47"
      ],
      "favorite_count" : "5",
      "id_str" : "1784023820399542272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1784023820399542272",
      "created_at" : "Sat Apr 27 00:56:39 +0000 2024",
      "favorited" : false,
      "full_text" : "@boxscore_0000 That was a strike in any decade.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1784011992462262272",
      "in_reply_to_user_id_str" : "9000000003136635946",
      "in_reply_to_screen_name" : "boxscore_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1782937831207862272"
          ],
          "editableUntil" : "2024-04-24T02:01:19.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1782937831207862272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1782937831207862272",
      "created_at" : "Wed Apr 24 01:01:19 +0000 2024",
      "favorited" : false,
      "full_text" : "Resigned in a position the engine rates as equal. A new way to lose.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1781184645690294272"
          ],
          "editableUntil" : "2024-04-19T05:54:47.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1781184645690294272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1781184645690294272",
      "created_at" : "Fri Apr 19 04:54:47 +0000 2024",
      "favorited" : false,
      "full_text" : "Rear Window holds up because the camera never leaves the apartment. One rule, strictly kept.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1780419147461558272"
          ],
          "editableUntil" : "2024-04-17T03:12:58.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "88"
      ],
      "favorite_count" : "4",
      "id_str" : "1780419147461558272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1780419147461558272",
      "created_at" : "Wed Apr 17 02:12:58 +0000 2024",
      "favorited" : false,
      "full_text" : "Recommended viewing: Notorious, 1946. Flawless construction, outstanding final sequence.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1779679851049910272"
          ],
          "editableUntil" : "2024-04-15T02:15:16.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1779679851049910272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1779679851049910272",
      "created_at" : "Mon Apr 15 01:15:16 +0000 2024",
      "favorited" : false,
      "full_text" : "Bunting with your cleanup hitter should require written permission.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1778988373898166272"
          ],
          "editableUntil" : "2024-04-13T04:27:35.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "90"
      ],
      "favorite_count" : "6",
      "id_str" : "1778988373898166272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1778988373898166272",
      "created_at" : "Sat Apr 13 03:27:35 +0000 2024",
      "favorited" : false,
      "full_text" : "Equipment note: 9 mm eyepiece performs best under steady skies. Higher power rarely helps.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1778241045394358272"
          ],
          "editableUntil" : "2024-04-11T02:57:58.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "Chess",
            "indices" : [
              "96",
              "102"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "102"
      ],
      "favorite_count" : "4",
      "id_str" : "1778241045394358272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1778241045394358272",
      "created_at" : "Thu Apr 11 01:57:58 +0000 2024",
      "favorited" : false,
      "full_text" : "The Candidates has produced more decisive games than anyone predicted. Great tournament so far. #Chess",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1776791804310454272"
          ],
          "editableUntil" : "2024-04-07T02:59:12.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "skywatch_0000",
            "screen_name" : "skywatch_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000001779957487",
            "id" : "9000000001779957487"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "81"
      ],
      "favorite_count" : "4",
      "id_str" : "1776791804310454272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1776791804310454272",
      "created_at" : "Sun Apr 07 01:59:12 +0000 2024",
      "favorited" : false,
      "full_text" : "@skywatch_0000 What exposure did you use for the corona? The detail is excellent.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1776771419993014272",
      "in_reply_to_user_id_str" : "9000000001779957487",
      "in_reply_to_screen_name" : "skywatch_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1776440594265014272"
          ],
          "editableUntil" : "2024-04-06T03:43:37.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "Eclipse2024",
            "indices" : [
              "86",
              "98"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "98"
      ],
      "favorite_count" : "0",
      "id_str" : "1776440594265014272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1776440594265014272",
      "created_at" : "Sat Apr 06 02:43:37 +0000 2024",
      "favorited" : false,
      "full_text" : "The photographs of totality are remarkable. Congratulations to all who made the trip. #Eclipse2024",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1774588087628726272"
          ],
          "editableUntil" : "2024-04-01T01:02:25.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : [
          {
            "url" : "https://t.co/demo104611",
            "expanded_url" : "https://sky.example.net/eclipse-safety",
            "display_url" : "sky.example.net/eclipse-safety",
            "indices" : [
              "88",
              "111"
            ]
          }
        ]
      },
      "display_text_range" : [
        "0",
        "111"
      ],
      "favorite_count" : "6",
      "id_str" : "1774588087628726272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1774588087628726272",
      "created_at" : "Mon Apr 01 00:02:25 +0000 2024",
      "favorited" : false,
      "full_text" : "Remember that eclipse glasses must be certified. Sunglasses will not protect your eyes. https://t.co/demo104611",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1773875563459510272"
          ],
          "editableUntil" : "2024-03-30T01:51:06.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "boxscore_0000",
            "screen_name" : "boxscore_0000",
            "indices" : [
              "3",
              "17"
            ],
            "id_str" : "9000000003136635946",
            "id" : "9000000003136635946"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "103"
      ],
      "favorite_count" : "5",
      "id_str" : "1773875563459510272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1773875563459510272",
      "created_at" : "Sat Mar 30 00:51:06 +0000 2024",
      "favorited" : false,
      "full_text" : "RT @boxscore_0000: There have been three triple plays this month. There were two in all of last season.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1772456118711222272"
          ],
          "editableUntil" : "2024-03-26T03:50:44.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1772456118711222272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1772456118711222272",
      "created_at" : "Tue Mar 26 02:50:44 +0000 2024",
      "favorited" : false,
      "full_text" : "Classical result: draw by repetition, 47 moves. Engine evaluation never exceeded half a pawn.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1772094510986166272"
          ],
          "editableUntil" : "2024-03-25T03:53:50.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "MLB",
            "indices" : [
              "41",
              "45"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "45"
      ],
      "favorite_count" : "3",
      "id_str" : "1772094510986166272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1772094510986166272",
      "created_at" : "Mon Mar 25 02:53:50 +0000 2024",
      "favorited" : false,
      "full_text" : "Opening Day. Everyone is in first place. #MLB",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1771710417597366272"
          ],
          "editableUntil" : "2024-03-24T02:27:35.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1771710417597366272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1771710417597366272",
      "created_at" : "Sun Mar 24 01:27:35 +0000 2024",
      "favorited" : false,
      "full_text" : "Ninety minutes is the correct length for a thriller.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1769902412526518272"
          ],
          "editableUntil" : "2024-03-19T02:43:13.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "reelnotes_0000",
            "screen_name" : "reelnotes_0000",
            "indices" : [
              "0",
              "15"
            ],
            "id_str" : "9000000002215887360",
            "id" : "9000000002215887360"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "51"
      ],
      "favorite_count" : "2",
      "id_str" : "1769902412526518272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1769902412526518272",
      "created_at" : "Tue Mar 19 01:43:13 +0000 2024",
      "favorited" : false,
      "full_text" : "@reelnotes_0000 The 1946 version, without question.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1769889577956278272",
      "in_reply_to_user_id_str" : "9000000002215887360",
      "in_reply_to_screen_name" : "reelnotes_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1767756052951990272"
          ],
          "editableUntil" : "2024-03-13T04:34:21.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "endgame_0000",
            "screen_name" : "endgame_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000000269318323",
            "id" : "9000000000269318323"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "59"
      ],
      "favorite_count" : "3",
      "id_str" : "1767756052951990272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1767756052951990272",
      "created_at" : "Wed Mar 13 03:34:21 +0000 2024",
      "favorited" : false,
      "full_text" : "@endgame_0000 Agreed. The knight has no squares after that.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1767741205115830272",
      "in_reply_to_user_id_str" : "9000000000269318323",
      "in_reply_to_screen_name" : "endgame_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1767000197428150272"
          ],
          "editableUntil" : "2024-03-11T02:30:51.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1767000197428150272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1767000197428150272",
      "created_at" : "Mon Mar 11 01:30:51 +0000 2024",
      "favorited" : false,
      "full_text" : "Final: 3-1. Two solo homers, five double plays, excellent defense throughout.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1766978852615094272"
          ],
          "editableUntil" : "2024-03-11T01:06:02.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1766978852615094272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1766978852615094272",
      "created_at" : "Mon Mar 11 00:06:02 +0000 2024",
      "favorited" : false,
      "full_text" : "Key position after 22 moves: White holds extra space, Black controls both open files.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1765190187479990272"
          ],
          "editableUntil" : "2024-03-06T02:38:31.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1765190187479990272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1765190187479990272",
      "created_at" : "Wed Mar 06 01:38:31 +0000 2024",
      "favorited" : false,
      "full_text" : "Collimated the mirror, cleaned the eyepieces, carried everything outside. Clouds arrived on schedule.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1764476715398070272"
          ],
          "editableUntil" : "2024-03-04T03:23:26.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1764476715398070272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1764476715398070272",
      "created_at" : "Mon Mar 04 02:23:26 +0000 2024",
      "favorited" : false,
      "full_text" : "Lunar occultation begins 9:14 Eastern. Binoculars sufficient. Southern states favored.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1764093574116278272"
          ],
          "editableUntil" : "2024-03-03T02:00:58.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1764093574116278272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1764093574116278272",
      "created_at" : "Sun Mar 03 01:00:58 +0000 2024",
      "favorited" : false,
      "full_text" : "A stolen base is worth very little, according to the models. The models have never seen one in person.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1762685244273590272"
          ],
          "editableUntil" : "2024-02-28T04:44:46.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "reelnotes_0000",
            "screen_name" : "reelnotes_0000",
            "indices" : [
              "0",
              "15"
            ],
            "id_str" : "9000000002215887360",
            "id" : "9000000002215887360"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "110"
      ],
      "favorite_count" : "5",
      "id_str" : "1762685244273590272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1762685244273590272",
      "created_at" : "Wed Feb 28 03:44:46 +0000 2024",
      "favorited" : false,
      "full_text" : "@reelnotes_0000 Roster move: veteran infielder designated for assignment. Corresponding move expected shortly.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1762657561867190272",
      "in_reply_to_user_id_str" : "9000000002215887360",
      "in_reply_to_screen_name" : "reelnotes_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1762289578800054272"
          ],
          "editableUntil" : "2024-02-27T02:32:32.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1762289578800054272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1762289578800054272",
      "created_at" : "Tue Feb 27 01:32:32 +0000 2024",
      "favorited" : false,
      "full_text" : "Recommended viewing: Laura, 1944. Strong cast, tight script, superb lighting.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1761593647297462272"
          ],
          "editableUntil" : "2024-02-25T04:27:09.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1761593647297462272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1761593647297462272",
      "created_at" : "Sun Feb 25 03:27:09 +0000 2024",
      "favorited" : false,
      "full_text" : "Rapid session results: four wins, two losses, two draws. Openings sound, endgames poor.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1760477576557494272"
          ],
          "editableUntil" : "2024-02-22T02:32:17.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1760477576557494272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1760477576557494272",
      "created_at" : "Thu Feb 22 01:32:17 +0000 2024",
      "favorited" : false,
      "full_text" : "Orion Nebula at 80x. Gray, faint, and still the finest thing in the winter sky.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1759395462902710272"
          ],
          "editableUntil" : "2024-02-19T02:52:21.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "90"
      ],
      "favorite_count" : "6",
      "id_str" : "1759395462902710272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1759395462902710272",
      "created_at" : "Mon Feb 19 01:52:21 +0000 2024",
      "favorited" : false,
      "full_text" : "Observing log: Whirlpool Galaxy shows faint spiral structure. Companion clearly separated.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1757984679392182272"
          ],
          "editableUntil" : "2024-02-15T05:26:24.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "boxscore_0000",
            "screen_name" : "boxscore_0000",
            "indices" : [
              "0",
              "14"
            ],
            "id_str" : "9000000003136635946",
            "id" : "9000000003136635946"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "96"
      ],
      "favorite_count" : "5",
      "id_str" : "1757984679392182272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1757984679392182272",
      "created_at" : "Thu Feb 15 04:26:24 +0000 2024",
      "favorited" : false,
      "full_text" : "@boxscore_0000 Observing log: seeing fair, transparency excellent, limiting magnitude near five.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1757960520201142272",
      "in_reply_to_user_id_str" : "9000000003136635946",
      "in_reply_to_screen_name" : "boxscore_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1756334313042870272"
          ],
          "editableUntil" : "2024-02-10T16:08:26.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1756334313042870272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1756334313042870272",
      "created_at" : "Sat Feb 10 15:08:26 +0000 2024",
      "favorited" : false,
      "full_text" : "Overcast for the ninth night in a row.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1756147830092726272"
          ],
          "editableUntil" : "2024-02-10T03:47:25.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "111"
      ],
      "favorite_count" : "6",
      "id_str" : "1756147830092726272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1756147830092726272",
      "created_at" : "Sat Feb 10 02:47:25 +0000 2024",
      "favorited" : false,
      "full_text" : "The bullpen remains the biggest question on this roster, and the front office has answered it with a shortstop.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1755035949462454272"
          ],
          "editableUntil" : "2024-02-07T02:09:12.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "skywatch_0000",
            "screen_name" : "skywatch_0000",
            "indices" : [
              "3",
              "17"
            ],
            "id_str" : "9000000001779957487",
            "id" : "9000000001779957487"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "104"
      ],
      "favorite_count" : "6",
      "id_str" : "1755035949462454272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1755035949462454272",
      "created_at" : "Wed Feb 07 01:09:12 +0000 2024",
      "favorited" : false,
      "full_text" : "RT @skywatch_0000: The Moon passes close to the Pleiades this evening. Look high in the west after dusk.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1753259665912758272"
          ],
          "editableUntil" : "2024-02-02T04:30:53.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : [
          {
            "url" : "https://t.co/demo600702",
            "expanded_url" : "https://chess.example.com/puzzle/4471",
            "display_url" : "chess.example.com/puzzle/4471",
            "indices" : [
              "71",
              "94"
            ]
          }
        ]
      },
      "display_text_range" : [
        "0",
        "94"
      ],
      "favorite_count" : "3",
      "id_str" : "1753259665912758272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1753259665912758272",
      "created_at" : "Fri Feb 02 03:30:53 +0000 2024",
      "favorited" : false,
      "full_text" : "Today's puzzle: White to move, mate in three. It took me far too long. https://t.co/demo600702",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1752859009217462272"
          ],
          "editableUntil" : "2024-02-01T01:58:49.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [
          {
            "text" : "FilmNoir",
            "indices" : [
              "78",
              "87"
            ]
          }
        ],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "87"
      ],
      "favorite_count" : "3",
      "id_str" : "1752859009217462272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1752859009217462272",
      "created_at" : "Thu Feb 01 00:58:49 +0000 2024",
      "favorited" : false,
      "full_text" : "Watched Double Indemnity for the fifth time. The dialogue has not aged a day. #FilmNoir",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1752174121317302272"
          ],
          "editableUntil" : "2024-01-30T04:37:19.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [
          {
            "name" : "endgame_0000",
            "screen_name" : "endgame_0000",
            "indices" : [
              "0",
              "13"
            ],
            "id_str" : "9000000000269318323",
            "id" : "9000000000269318323"
          }
        ],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "96"
      ],
      "favorite_count" : "5",
      "id_str" : "1752174121317302272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1752174121317302272",
      "created_at" : "Tue Jan 30 03:37:19 +0000 2024",
      "favorited" : false,
      "full_text" : "@endgame_0000 Final: 6-2. Starter went seven innings, nine strikeouts, zero walks. Bullpen held.",
      "lang" : "en",
      "in_reply_to_status_id_str" : "1752149962126262272",
      "in_reply_to_user_id_str" : "9000000000269318323",
      "in_reply_to_screen_name" : "endgame_0000"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1750341189497782272"
          ],
          "editableUntil" : "2024-01-25T03:13:54.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1750341189497782272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1750341189497782272",
      "created_at" : "Thu Jan 25 02:13:54 +0000 2024",
      "favorited" : false,
      "full_text" : "Jupiter is very bright in the southwest tonight. Four moons visible with ordinary binoculars.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1749647577445302272"
          ],
          "editableUntil" : "2024-01-23T05:17:44.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1749647577445302272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1749647577445302272",
      "created_at" : "Tue Jan 23 04:17:44 +0000 2024",
      "favorited" : false,
      "full_text" : "Lost a rook endgame that every manual says is drawn. The manuals were not down to eleven seconds.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1748205282128822272"
          ],
          "editableUntil" : "2024-01-19T05:46:34.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
      "entities" : {
        "hashtags" : [],
        "symbols" : [],
        "user_mentions" : [],
        "urls" : []
      },
      "display_text_range" : [
        "0",
        "94"
      ],
      "favorite_count" : "3",
      "id_str" : "1748205282128822272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1748205282128822272",
      "created_at" : "Fri Jan 19 04:46:34 +0000 2024",
      "favorited" : false,
      "full_text" : "Standings update: second place, three games back, eleven remaining against division opponents.",
      "lang" : "en"
    }
  },
  {
    "tweet" : {
      "edit_info" : {
        "initial" : {
          "editTweetIds" : [
            "1748169135616950272"
          ],
          "editableUntil" : "2024-01-19T03:22:56.000Z",
          "editsRemaining" : "5",
          "isEditEligible" : true
        }
      },
      "retweeted" : false,
      "source" : "<a href=\"https://twitter.com\" rel=\"nofollow\">Twitter Web App</a>",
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
      "id_str" : "1748169135616950272",
      "truncated" : false,
      "retweet_count" : "0",
      "id" : "1748169135616950272",
      "created_at" : "Fri Jan 19 02:22:56 +0000 2024",
      "favorited" : false,
      "full_text" : "Opening this account to keep track of games, box scores and the occasional clear sky.",
      "lang" : "en"
    }
  }
]