"""The Evidence screen: one verdict, the kinds of evidence behind it, and the posts that show each."""
