import StoryboxSupport

/// A declaration, with the attributes and modifiers before it.
package final class DeclarationSyntax: Sendable {
    package enum Kind: Sendable {
        /// `import struct Foundation.Date` has the path `["Foundation", "Date"]`.
        case importDeclaration(path: [String])
        case type(TypeDeclarationSyntax)
        /// `let a = 1, b = 2` has two.
        case variables([VariableSyntax], isConstant: Bool)
        case function(FunctionSyntax)
        case enumCases([EnumCaseSyntax])
        case typeAlias(name: String, generics: GenericsSyntax, type: TypeSyntax)
        case associatedType(name: String, inherited: [TypeSyntax], defaultType: TypeSyntax?)
        /// Its fixity is among the modifiers.
        case operatorDeclaration(name: String, precedenceGroup: String?)
        case precedenceGroup(PrecedenceGroup)
        case macroDefinition(name: String)
        /// A macro such as `#Preview` at the top of a file or among members. In a body it is an expression.
        case macroExpansion(NameSyntax, [ArgumentSyntax])
        case conditional(ConditionalSyntax<DeclarationSyntax>)
        /// Code at the top of a file, as a script has.
        case statement(StatementSyntax)
        /// One with a syntax error. It has its name if the parser got that far; a macro's starts with `#`.
        case broken(name: String?, error: Diagnostic)
    }

    package let kind: Kind
    /// Those within `#if` are included, whatever its condition.
    package let attributes: [AttributeSyntax]
    /// Such as `static`, `mutating`, `weak` or `private(set)`.
    package let modifiers: [String]
    /// In bytes from the start of the file, from its first attribute or modifier to its end.
    package let range: Range<Int>
    /// Where its keyword starts.
    package let keywordOffset: Int
    /// From the first of the doc comments before it to the end of the last. `SwiftFile.doc(of:)` reads them.
    package let docRange: Range<Int>?

    package init(
        _ kind: Kind, attributes: [AttributeSyntax] = [], modifiers: [String] = [], at range: Range<Int>,
        keywordOffset: Int, docRange: Range<Int>? = nil
    ) {
        self.kind = kind
        self.attributes = attributes
        self.modifiers = modifiers
        self.range = range
        self.keywordOffset = keywordOffset
        self.docRange = docRange
    }

    package var isStatic: Bool { modifiers.contains("static") || modifiers.contains("class") }
    package var isPrivate: Bool { modifiers.contains("private") || modifiers.contains("fileprivate") }

    package func hasAttribute(_ name: String) -> Bool { attributes.contains { $0.name == name } }
}

/// `@State`, `@Environment(\.locale)` or `@available(iOS 17, *)`.
package struct AttributeSyntax: Sendable {
    /// What follows the `@`.
    package var type: TypeSyntax
    /// Nil if it has no parentheses, or is one of the compiler's own, whose arguments are no expressions.
    package var arguments: [ArgumentSyntax]?
    /// In bytes from the start of the file.
    package var range: Range<Int>

    /// The last part of its type's name: `State` for `@SwiftUI.State<Int>`.
    package var name: String {
        switch type {
        case .named(let name, _), .member(_, let name, _): name
        default: ""
        }
    }

    package init(type: TypeSyntax, arguments: [ArgumentSyntax]? = nil, range: Range<Int>) {
        self.type = type
        self.arguments = arguments
        self.range = range
    }
}

/// A struct, class, actor, enum, protocol or extension.
package struct TypeDeclarationSyntax: Sendable {
    package enum Keyword: String, Sendable {
        case `struct`, `class`, actor, `enum`, `protocol`, `extension`
    }

    package var keyword: Keyword
    /// For an extension, the last part of the extended type's name; `Array` for `extension [Int]`.
    package var name: String
    /// Only an extension has one.
    package var extendedType: TypeSyntax?
    /// A protocol's parameters are its primary associated types.
    package var generics: GenericsSyntax
    package var inherited: [TypeSyntax]
    package var members: MemberBlock

    package init(
        keyword: Keyword, name: String, extendedType: TypeSyntax? = nil, generics: GenericsSyntax = GenericsSyntax(),
        inherited: [TypeSyntax] = [], members: MemberBlock = MemberBlock()
    ) {
        self.keyword = keyword
        self.name = name
        self.extendedType = extendedType
        self.generics = generics
        self.inherited = inherited
        self.members = members
    }
}

/// One variable of a `let` or a `var`, or one pattern that binds several.
package struct VariableSyntax: Sendable {
    package var pattern: ExpressionSyntax
    /// In `var x, y: Int` both have it.
    package var type: TypeSyntax?
    package var initialValue: ExpressionSyntax?
    /// A body with no keyword is a `get`.
    package var accessors: [AccessorSyntax]

    /// Nil if the pattern is a tuple or `_`.
    package var name: String? {
        if case .binding(let name) = pattern.kind { name } else { nil }
    }

    package init(
        pattern: ExpressionSyntax, type: TypeSyntax? = nil, initialValue: ExpressionSyntax? = nil,
        accessors: [AccessorSyntax] = []
    ) {
        self.pattern = pattern
        self.type = type
        self.initialValue = initialValue
        self.accessors = accessors
    }
}

/// A getter, a setter or an observer.
package struct AccessorSyntax: Sendable {
    /// `get`, `set`, `willSet`, `didSet`, `init`, `_read`, `_modify` and so on.
    package var keyword: String
    /// `mutating` or `nonmutating`.
    package var modifiers: [String]
    /// The `value` of `set(value)`.
    package var parameterName: String?
    package var effects: EffectsSyntax
    /// Nil in a protocol.
    package var body: CodeBlock?

    package init(
        keyword: String, modifiers: [String] = [], parameterName: String? = nil,
        effects: EffectsSyntax = EffectsSyntax(), body: CodeBlock? = nil
    ) {
        self.keyword = keyword
        self.modifiers = modifiers
        self.parameterName = parameterName
        self.effects = effects
        self.body = body
    }
}

/// A function, an initialiser, a deinitialiser or a subscript.
package struct FunctionSyntax: Sendable {
    package enum Keyword: String, Sendable {
        case function = "func"
        case initializer = "init"
        case deinitializer = "deinit"
        case `subscript`
    }

    package var keyword: Keyword
    /// A function's name or operator. The others are named by their keyword.
    package var name: String
    package var generics: GenericsSyntax
    package var parameters: [ParameterSyntax]
    package var effects: EffectsSyntax
    package var result: TypeSyntax?
    /// Whether it is an `init?` or an `init!`.
    package var isFailable: Bool
    /// Nil for a subscript, and in a protocol.
    package var body: CodeBlock?
    /// Only a subscript has any.
    package var accessors: [AccessorSyntax]

    package init(
        keyword: Keyword, name: String, generics: GenericsSyntax = GenericsSyntax(), parameters: [ParameterSyntax] = [],
        effects: EffectsSyntax = EffectsSyntax(), result: TypeSyntax? = nil, isFailable: Bool = false,
        body: CodeBlock? = nil, accessors: [AccessorSyntax] = []
    ) {
        self.keyword = keyword
        self.name = name
        self.generics = generics
        self.parameters = parameters
        self.effects = effects
        self.result = result
        self.isFailable = isFailable
        self.body = body
        self.accessors = accessors
    }
}

/// A parameter of a function or a closure, or an associated value of an enum's case.
package struct ParameterSyntax: Sendable {
    package var attributes: [AttributeSyntax]
    /// What a call must write. It is nil for `_`, and wherever a lone name is no label: in an operator, a subscript
    /// and a closure.
    package var label: String?
    /// What the body calls it, which may be `_`.
    package var name: String
    /// Only a closure's parameter can lack one. A variadic parameter has the type of one element.
    package var type: TypeSyntax?
    package var isVariadic: Bool
    package var defaultValue: ExpressionSyntax?

    package init(
        attributes: [AttributeSyntax] = [], label: String? = nil, name: String, type: TypeSyntax? = nil,
        isVariadic: Bool = false, defaultValue: ExpressionSyntax? = nil
    ) {
        self.attributes = attributes
        self.label = label
        self.name = name
        self.type = type
        self.isVariadic = isVariadic
        self.defaultValue = defaultValue
    }
}

/// One case of an enum.
package struct EnumCaseSyntax: Sendable {
    package var name: String
    package var associatedValues: [ParameterSyntax]
    package var rawValue: ExpressionSyntax?

    package init(name: String, associatedValues: [ParameterSyntax] = [], rawValue: ExpressionSyntax? = nil) {
        self.name = name
        self.associatedValues = associatedValues
        self.rawValue = rawValue
    }
}

/// How tightly some operators bind, compared with others.
package struct PrecedenceGroup: Sendable {
    package enum Associativity: String, Sendable {
        case left, right, none
    }

    package var name: String
    package var higherThan: [String]
    package var lowerThan: [String]
    package var associativity: Associativity
    package var isAssignment: Bool

    package init(
        name: String, higherThan: [String] = [], lowerThan: [String] = [], associativity: Associativity = .none,
        isAssignment: Bool = false
    ) {
        self.name = name
        self.higherThan = higherThan
        self.lowerThan = lowerThan
        self.associativity = associativity
        self.isAssignment = isAssignment
    }
}
