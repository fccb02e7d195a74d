"""The insides of applications. Each fills a whole window, or one among several."""
