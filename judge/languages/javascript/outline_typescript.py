"""TypeScript has a grammar of its own, with the same nodes."""

import tree_sitter_typescript

from judge.languages.javascript.outline import JavaScriptOutliner


class TypeScriptOutliner(JavaScriptOutliner):
    grammar = tree_sitter_typescript.language_typescript()


serve = TypeScriptOutliner.serve
