// A story shows no keyboard.

/// Which keys there are.
public enum UIKeyboardType: Sendable {
    case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad, emailAddress,
        decimalPad, twitter, webSearch, asciiCapableNumberPad
}

/// What a field is for.
public enum UITextContentType: Sendable {
    case name, givenName, familyName, nickname, organizationName, fullStreetAddress, addressCity, postalCode,
        telephoneNumber, emailAddress, URL, creditCardNumber, username, password, newPassword, oneTimeCode
}

/// What the return key says.
public enum SubmitLabel: Sendable {
    case done, go, send, join, route, search, `return`, next, `continue`
}

/// Which letters are made capitals.
public enum TextInputAutocapitalization: Sendable {
    case never, words, sentences, characters
}

/// Which letters are made capitals, by the older names.
public enum UITextAutocapitalizationType: Sendable {
    case none, words, sentences, allCharacters
}

/// When scrolling puts the keyboard away.
public enum ScrollDismissesKeyboardMode: Sendable {
    case automatic, immediately, interactively, never
}

/// A key that has the same meaning everywhere.
public enum KeyboardShortcut: Sendable {
    case defaultAction, cancelAction
}

/// The keys that are held down with another.
public struct EventModifiers: OptionSet, Sendable {
    /// One bit for each key.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// The shift key.
    public static let shift: Self = Self(rawValue: 1)
    /// The control key.
    public static let control: Self = Self(rawValue: 2)
    /// The option key.
    public static let option: Self = Self(rawValue: 4)
    /// The command key.
    public static let command: Self = Self(rawValue: 8)
}

extension View {
    /// Says which keys there are.
    public func keyboardType(_ type: UIKeyboardType) -> some View { self }

    /// Says what a field is for.
    public func textContentType(_ type: UITextContentType?) -> some View { self }

    /// Says what the return key says.
    public func submitLabel(_ label: SubmitLabel) -> some View { self }

    /// Says which letters are made capitals.
    public func textInputAutocapitalization(_ mode: TextInputAutocapitalization?) -> some View { self }

    /// Says which letters are made capitals.
    public func autocapitalization(_ mode: UITextAutocapitalizationType) -> some View { self }

    /// Turns off the correction of spelling.
    public func autocorrectionDisabled(_ isDisabled: Bool = true) -> some View { self }

    /// Turns off the correction of spelling.
    public func disableAutocorrection(_ isDisabled: Bool?) -> some View { self }

    /// Says when scrolling puts the keyboard away.
    public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View { self }

    /// Gives a control a key.
    public func keyboardShortcut(_ key: Character, modifiers: EventModifiers = .command) -> some View { self }

    /// Gives a control a key.
    public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some View { self }

    /// Lets the view take the keyboard's focus.
    public func focusable(_ isFocusable: Bool = true) -> some View { self }
}
