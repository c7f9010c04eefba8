"""The letter and hashtag models of the tweet linkability paper. No verdict rests on them."""
