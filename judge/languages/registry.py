"""Every language that the judge grades."""

from judge.languages.cpp.build import CPP
from judge.languages.csharp.build import CSHARP
from judge.languages.go.build import GO
from judge.languages.java.build import JAVA
from judge.languages.javascript.build import JAVASCRIPT, TYPESCRIPT
from judge.languages.python.build import PYTHON

LANGUAGES = {each.name: each for each in (PYTHON, JAVA, CPP, GO, JAVASCRIPT, TYPESCRIPT, CSHARP)}
BY_SUFFIX = {suffix: language for language in LANGUAGES.values() for suffix in language.suffixes}
