"""Every language that the judge grades."""

from judge.languages.cpp import CPP
from judge.languages.csharp import CSHARP
from judge.languages.go import GO
from judge.languages.java import JAVA
from judge.languages.javascript import JAVASCRIPT, TYPESCRIPT
from judge.languages.python import PYTHON

LANGUAGES = {
    language.name: language for language in (PYTHON, JAVA, CPP, GO, JAVASCRIPT, TYPESCRIPT, CSHARP)
}
BY_SUFFIX = {suffix: language for language in LANGUAGES.values() for suffix in language.suffixes}
