"""The modules that every launcher has loaded."""

from judge.sandbox.starting import Module

DRIVER = Module("judge.languages.python.driver", packages=("sortedcontainers",))
FORKED = Module("judge.languages.python.forked", DRIVER.packages)
PRELOADED = (DRIVER, FORKED)
