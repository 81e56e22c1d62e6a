import StoryboxEvaluator

/// The compiled side of a `CharacterSet`: whole Unicode categories, and the scalars that are exceptions to them.
struct ScalarSet: Hashable, NativeRepresentable {
    typealias Category = Unicode.GeneralCategory

    static let nativeTypeName = "CharacterSet"

    private static let letters: Set<Category> = [
        .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter,
    ]
    private static let marks: Set<Category> = [.nonspacingMark, .spacingMark, .enclosingMark]
    private static let numbers: Set<Category> = [.decimalNumber, .letterNumber, .otherNumber]
    private static let punctuation: Set<Category> = [
        .connectorPunctuation, .dashPunctuation, .openPunctuation, .closePunctuation, .initialPunctuation,
        .finalPunctuation, .otherPunctuation,
    ]
    private static let symbols: Set<Category> = [.mathSymbol, .currencySymbol, .modifierSymbol, .otherSymbol]
    private static let others: Set<Category> = [
        .spaceSeparator, .lineSeparator, .paragraphSeparator, .control, .format, .surrogate, .privateUse, .unassigned,
    ]
    private static let all = Set([letters, marks, numbers, punctuation, symbols, others].joined())

    /// Foundation's own sets, by their names.
    static let named: [(name: String, set: ScalarSet)] = {
        let newlines = "\n\u{B}\u{C}\r\u{85}\u{2028}\u{2029}"
        let unreserved = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~!$&'()*+,;="
        return [
            ("whitespaces", ScalarSet([.spaceSeparator], except: "\t\u{200B}")),
            ("newlines", ScalarSet(except: newlines)),
            ("whitespacesAndNewlines", ScalarSet([.spaceSeparator], except: "\t\u{200B}" + newlines)),
            ("decimalDigits", ScalarSet([.decimalNumber])), ("letters", ScalarSet(letters.union(marks))),
            ("lowercaseLetters", ScalarSet([.lowercaseLetter])), ("capitalizedLetters", ScalarSet([.titlecaseLetter])),
            ("uppercaseLetters", ScalarSet([.uppercaseLetter, .titlecaseLetter])),
            ("nonBaseCharacters", ScalarSet(marks)),
            ("alphanumerics", ScalarSet(letters.union(marks).union(numbers))), ("symbols", ScalarSet(symbols)),
            ("punctuationCharacters", ScalarSet(punctuation)), ("controlCharacters", ScalarSet([.control, .format])),
            ("illegalCharacters", ScalarSet([.unassigned])), ("urlUserAllowed", ScalarSet(except: unreserved)),
            ("urlPasswordAllowed", ScalarSet(except: unreserved)),
            ("urlHostAllowed", ScalarSet(except: unreserved + ":[]")),
            ("urlPathAllowed", ScalarSet(except: unreserved + ":@/")),
            ("urlQueryAllowed", ScalarSet(except: unreserved + ":@/?")),
            ("urlFragmentAllowed", ScalarSet(except: unreserved + ":@/?")),
        ]
    }()

    private var categories: Set<Category>
    /// Members that are in none of the categories, and scalars in them that are no members.
    private(set) var exceptions: Set<Unicode.Scalar>

    init(_ categories: Set<Category> = [], except text: String = "") {
        self.categories = categories
        exceptions = Set(text.unicodeScalars)
    }

    var isEmpty: Bool { categories.isEmpty && exceptions.isEmpty }
    var inverted: ScalarSet { combined(with: self) { isMember, _ in !isMember } }

    func contains(_ scalar: Unicode.Scalar) -> Bool { hasCategory(of: scalar) != exceptions.contains(scalar) }

    /// - Parameter isMember: Whether the result has something, given whether each of the two sets has it.
    func combined(with other: ScalarSet, by isMember: (Bool, Bool) -> Bool) -> ScalarSet {
        var result = ScalarSet(Self.all.filter { isMember(categories.contains($0), other.categories.contains($0)) })
        result.exceptions = exceptions.union(other.exceptions).filter { scalar in
            isMember(contains(scalar), other.contains(scalar)) != result.hasCategory(of: scalar)
        }
        return result
    }

    private func hasCategory(of scalar: Unicode.Scalar) -> Bool {
        categories.contains(scalar.properties.generalCategory)
    }
}

extension ScalarSet: CustomStringConvertible {
    /// The order within a `Set` varies from run to run, and so must not be printed.
    var description: String { "<CharacterSet>" }
}
