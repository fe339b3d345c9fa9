"""Makes the named samples, or all of them, and stores them with the others."""

import sys

from samples.collection import SAMPLES, store
from samples.generator.recipes import RECIPES
from samples.generator.search import make

samples = dict(SAMPLES)
for name in sys.argv[1:] or RECIPES:
    samples[name] = make(name, RECIPES[name])
    store(samples[other] for other in RECIPES if other in samples)
    print(f"{name}: {samples[name].answer}", flush=True)
