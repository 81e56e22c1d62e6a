import StoryboxSyntax

/// Parses all of a file, and asks of it what the parser's clients ask.
enum SyntaxFuzzing {
    static func parse(_ input: [UInt8]) {
        let file = SwiftFile(input, path: "Input.swift")
        _ = file.errors
        var operators = OperatorTable()
        for declaration in BuildConditions(canImport: { $0 == "SwiftUI" }).active(file.declarations) {
            precondition(declaration.range.upperBound <= input.count, "a declaration lies outside its file")
            operators.add(declaration)
            _ = file.doc(of: declaration)
            _ = file.location(at: declaration.keywordOffset)
            guard case .variables(let variables, _) = declaration.kind else { continue }
            for variable in variables {
                _ = variable.type?.description
                if case .sequence(let sequence) = variable.initialValue?.kind { _ = operators.fold(sequence) }
            }
        }
    }
}
