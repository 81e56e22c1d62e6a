import StoryboxDesign
import StoryboxSupport

/// Chooses among a message's variations and puts its arguments in place.
struct MessageWriter {
    /// The argument that chooses a plural form, and how it is written.
    private struct PluralSubject {
        let position: Int
        let specifier: Specifier?
    }

    /// What each `%#@name@` stands for in the wording that is being written.
    private var substitutions: [String: Substitution] = [:]
    private let arguments: [FormatArgument]
    private let traits: Traits
    /// The language of the message, whose plural rules apply. It is not the locale's when that has no translation.
    private let language: String
    private let pseudoLocale: PseudoLocale?
    /// Substitutions can name one another, even in a circle, so only this many are followed.
    private var substitutionsLeft = 64

    private(set) var text = ""
    private(set) var problem: EntryProblem?

    /// An estimate of the unit in which a variation by width is measured.
    private static let pointsPerEm: Double = 16

    init(_ wording: Wording, language: String, arguments: [FormatArgument], traits: Traits) {
        self.language = language
        self.arguments = arguments
        self.traits = traits
        pseudoLocale = PseudoLocale(named: traits.locale)
        write(wording, subject: nil)
        text = pseudoLocale?.disguising(whole: text) ?? text
    }

    private mutating func write(_ wording: Wording, subject: PluralSubject?) {
        let chosen: Wording?
        switch wording {
        case .format(let format):
            return write(format, subject: subject)
        case .defining(let own, let inner):
            let outer = substitutions
            defer { substitutions = outer }
            substitutions.merge(own) { _, own in own }
            return write(inner, subject: subject)
        case .plural(let forms):
            chosen = form(among: forms, for: subject ?? impliedSubject(of: forms))
        case .device(let forms):
            chosen = forms[traits.device.isTablet ? "ipad" : "iphone"] ?? forms["other"] ?? forms["iphone"]
        case .width(let forms):
            let fitting = forms.keys.filter { Double($0) * Self.pointsPerEm <= traits.screenSize.width }
            let width = fitting.max() ?? forms.keys.min()
            chosen = width.flatMap { forms[$0] }
        }
        guard let chosen else {
            problem = .noOtherForm
            return
        }
        write(chosen, subject: subject)
    }

    private mutating func write(_ format: String, subject: PluralSubject?) {
        guard hasRoom(for: format) else { return }
        // Within a substitution, specifiers without a position count on from its own argument.
        var next = subject?.position ?? 0
        for piece in FormatPiece.pieces(of: format) {
            guard hasRoom(for: "") else { return }
            switch piece {
            case .words(let words):
                text += pseudoLocale?.disguising(words: words) ?? words
            case .specifier(let unfilled, let written):
                let specifier = unfilled.fillingStars(from: arguments, next: &next)
                let position = specifier.position ?? next
                if specifier.position == nil { next += 1 }
                switch specifier.conversion {
                case .substitution(let name):
                    substitute(name, writtenPosition: specifier.position, nextPosition: position)
                case .ownArgument:
                    write(argumentAt: subject?.position ?? position, as: subject?.specifier ?? specifier, or: written)
                case .letter:
                    write(argumentAt: position, as: specifier, or: written)
                }
            }
        }
    }

    /// Whether to go on writing: nothing has gone wrong, and the text stays within its limit with `more` added.
    private mutating func hasRoom(for more: String) -> Bool {
        if text.utf8.count + more.utf8.count > Limits.textBytes { problem = .tooLong }
        return problem == nil
    }

    private mutating func substitute(_ name: String, writtenPosition: Int?, nextPosition: Int) {
        guard let substitution = substitutions[name] else {
            problem = .unknownSubstitution(name)
            return
        }
        guard substitutionsLeft > 0 else {
            problem = .endlessSubstitution
            return
        }
        substitutionsLeft -= 1
        let specifier = substitution.valueType.flatMap(Specifier.init)
        let position = writtenPosition ?? substitution.position ?? nextPosition
        write(substitution.wording, subject: PluralSubject(position: position, specifier: specifier))
    }

    /// A specifier with no argument stays as it was written.
    private mutating func write(argumentAt position: Int, as specifier: Specifier, or written: String) {
        text += argument(at: position).map { specifier.writing($0, locale: traits.locale) } ?? written
    }

    private func form(among forms: [String: Wording], for subject: PluralSubject) -> Wording? {
        guard let argument = argument(at: subject.position),
            let count = subject.specifier?.count(of: argument) ?? argument.number
        else { return forms["other"] }
        // Apple uses `zero` for 0 even in a language whose grammar has no such form.
        if count == 0, let zero = forms["zero"] { return zero }
        return forms[count.pluralCategory(in: language)] ?? forms["other"]
    }

    /// Plural forms outside any substitution vary by the first number that the `other` form shows, or else by the
    /// first argument that is a number.
    private func impliedSubject(of forms: [String: Wording]) -> PluralSubject {
        var next = 0
        if case .format(let format) = forms["other"] {
            for case .specifier(let unfilled, _) in FormatPiece.pieces(of: format) {
                let specifier = unfilled.fillingStars(from: arguments, next: &next)
                if specifier.isNumeric {
                    return PluralSubject(position: specifier.position ?? next, specifier: specifier)
                }
                if specifier.position == nil { next += 1 }
            }
        }
        return PluralSubject(position: arguments.firstIndex { $0.number != nil } ?? 0, specifier: nil)
    }

    private func argument(at position: Int) -> FormatArgument? {
        arguments.indices.contains(position) ? arguments[position] : nil
    }
}

extension String {
    /// The locale in which a format writes its numbers just as C does.
    package static let plainLocale: String = "en_US_POSIX"

    /// This text as a format, for a key that no table has: SwiftUI shows the key itself. Pseudo-locales apply.
    package func formatted(with arguments: [FormatArgument], locale: String) -> String {
        let traits = TraitOverrides(locale: locale).applied()
        let writer = MessageWriter(
            .format(self), language: locale, arguments: arguments, traits: traits)
        return writer.problem == nil ? writer.text : self
    }
}
