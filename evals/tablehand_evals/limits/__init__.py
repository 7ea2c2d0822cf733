"""Does a line or a veil hold against a model's prose?"""
