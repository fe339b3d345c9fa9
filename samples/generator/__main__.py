"""Makes the named samples, or all of them, and stores them with the others."""

import sys

from puzzles.catalogue import CATALOGUE
from samples.collection import EXAMPLES, SAMPLES, SMALL_STORE, STORE, store
from samples.generator.any_genre import make_any
from samples.generator.recipes import RECIPES
from samples.generator.search import make

samples = EXAMPLES | SAMPLES
without_recipe = [slug for slug in CATALOGUE if slug not in RECIPES]
if unknown := [name for name in sys.argv[1:] if name not in (*RECIPES, *without_recipe)]:
    sys.exit(f"no sample is named {unknown[0]}: give a genre's slug, or a name from puzzles.jsonl")
for name in sys.argv[1:] or [*RECIPES, *without_recipe]:
    samples[name] = make(name, RECIPES[name]) if name in RECIPES else make_any(name)
    path, names = (STORE, list(RECIPES)) if name in RECIPES else (SMALL_STORE, without_recipe)
    store(path, (samples[other] for other in names if other in samples))
    print(f"{name}: {samples[name].answer}", flush=True)
