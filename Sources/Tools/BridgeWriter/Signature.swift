import StoryboxSupport
import StoryboxSyntax

/// Writes declarations without their bodies, as the evaluator is to read them.
struct Signature {
    /// The attributes that mean something to the evaluator.
    private static let keptAttributes: Set<String> = [
        "_disfavoredOverload", "ViewBuilder", "propertyWrapper", "dynamicMemberLookup", "resultBuilder",
    ]

    let file: SwiftFile

    func head(of container: PublicAPI.Container) -> String {
        let syntax = container.syntax
        // Evaluated code knows the package's own refinement of a protocol as that protocol.
        let inherited = syntax.inherited.filter { $0.description != "BuiltInStyle" }.map {
            $0.description == "InstallableProperty" ? "DynamicProperty" : $0.description
        }
        let colon = inherited.isEmpty ? "" : ": " + inherited.joined(separator: ", ")
        let name = syntax.name + parameters(of: syntax.generics)
        return
            "\(prefix(of: container.declaration))\(syntax.keyword.rawValue) \(name)\(colon)\(whereClause(syntax.generics))"
    }

    func function(_ syntax: FunctionSyntax, _ declaration: DeclarationSyntax) -> String {
        let name =
            syntax.keyword == .function
            ? "func \(syntax.name.asIdentifier) " : syntax.name + (syntax.isFailable ? "?" : "")
        let isOperator = syntax.isOperator
        let list = syntax.parameters.map { parameter in
            let label = isOperator ? "" : (parameter.label ?? "_") + " "
            let type = (parameter.type?.description ?? "") + (parameter.isVariadic ? "..." : "")
            let defaultValue = parameter.defaultValue.map { " = " + file.text(in: $0.range) } ?? ""
            let ownLabel = parameter.label == parameter.name && syntax.keyword != .subscript ? "" : label
            return "\(attributes(parameter.attributes))\(ownLabel)\(parameter.name): \(type)\(defaultValue)"
        }
        let head = (isOperator ? name : name.trimmed) + parameters(of: syntax.generics)
        let result = syntax.result.map { " -> \($0)" } ?? ""
        return
            "\(prefix(of: declaration))\(head)(\(list.joined(separator: ", ")))\(result)\(whereClause(syntax.generics))"
    }

    func property(_ name: String, type: TypeSyntax, _ declaration: DeclarationSyntax) -> String {
        "\(prefix(of: declaration))var \(name.asIdentifier): \(type)"
    }

    /// For what has no body: a requirement, an alias or some cases.
    func verbatim(_ declaration: DeclarationSyntax) -> String {
        let text = file.text(in: declaration.keywordOffset..<declaration.range.upperBound)
        return prefix(of: declaration) + text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }

    private func prefix(of declaration: DeclarationSyntax) -> String {
        let modifiers = declaration.modifiers.filter { ["static", "mutating", "prefix", "postfix"].contains($0) }
        return attributes(declaration.attributes) + modifiers.map { $0 + " " }.joined()
    }

    private func attributes(_ attributes: [AttributeSyntax]) -> String {
        attributes.map(\.name).filter(Self.keptAttributes.contains).map { "@\($0) " }.joined()
    }

    private func parameters(of generics: GenericsSyntax) -> String {
        generics.parameters.isEmpty ? "" : "<\(generics.parameters.joined(separator: ", "))>"
    }

    private func whereClause(_ generics: GenericsSyntax) -> String {
        let requirements = generics.requirements.map { requirement in
            switch requirement {
            case .conformance(let subject, let bound): "\(subject): \(bound)"
            case .sameType(let subject, let other): "\(subject) == \(other)"
            }
        }
        return requirements.isEmpty ? "" : " where " + requirements.joined(separator: ", ")
    }
}

extension String {
    /// An argument that makes no difference is not evaluated, so that it cannot be an unknown.
    private static let ignored = "@autoclosure () -> Any?"
    private static let evaluatedNames: KeyValuePairs<String, String> = [
        "Point2D": "CGPoint", "Size2D": "CGSize", "Rect2D": "CGRect", "RowOffsets": "IndexSet",
        "StoryboxUI.": "SwiftUI.", "ResourceBundle?": ignored, "[UTType]": ignored, "PreviewDevice?": ignored,
        ": InterfaceOrientation": ": " + ignored, "Animation?": "Any?",
    ]

    /// This name, between backticks if it is a keyword.
    var asIdentifier: String { ["default", "switch", "continue", "return"].contains(self) ? "`\(self)`" : self }

    /// This code with the names that evaluated code has for some types.
    var inEvaluatedNames: String { Self.evaluatedNames.reduce(self) { $0.replacing($1.key, with: $1.value) } }

    /// This text as a Swift literal. A long one is broken after its commas, so that it fits the line.
    var wrappedLiteral: String {
        let widestLine = 88
        let text = inEvaluatedNames
        guard text.count > widestLine else { return text.debugDescription }
        var lines = [""]
        for word in text.split(separator: " ") {
            let canBreak = lines[lines.count - 1].hasSuffix(", ") || word == "where"
            if canBreak, lines[lines.count - 1].count + word.count > widestLine / 2 { lines.append("") }
            lines[lines.count - 1] += word + " "
        }
        return "\n\"\"\"\n\(lines.map(\.trimmed).joined(separator: "\n"))\n\"\"\"\n"
    }
}

extension FunctionSyntax {
    var isOperator: Bool { name.first?.isLetter == false }
}
