/// Text fields and text views.
enum UIKitTextInput: SourcePart {
    static var sources: [String] { [traits, field, view] }

    private static let traits = """
        enum UIKeyboardType: Int {
            case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad, emailAddress,
                decimalPad, twitter, webSearch
            case asciiCapableNumberPad
        }
        enum UIReturnKeyType: Int {
            case `default`, go, google, join, next, route, search, send, yahoo, done, emergencyCall, `continue`
        }
        enum UITextAutocapitalizationType: Int { case none, words, sentences, allCharacters }
        enum UITextAutocorrectionType: Int { case `default`, no, yes }
        enum UIKeyboardAppearance: Int { case `default`, dark, light }

        enum _TextInput {
            // Asks a delegate about the part of a text that has changed.
            static func _allows(
                _ text: String, replacing old: String?, in view: UIView, asking delegate: Any?, by selector: String
            ) -> Bool {
                let old = old ?? ""
                let kept = zip(old.utf16, text.utf16).prefix { $0 == $1 }.count
                let range = NSRange(location: kept, length: old.utf16.count - kept)
                return _send(selector, to: delegate, view, range, NSString(string: text).substring(from: kept)) ?? true
            }
        }

        // What only the keyboard shows. The three kinds of input have no other ancestor in common.
        extension UIView {
            var keyboardType: UIKeyboardType = .default
            var returnKeyType: UIReturnKeyType = .default
            var keyboardAppearance: UIKeyboardAppearance = .default
            var autocapitalizationType: UITextAutocapitalizationType = .sentences
            var autocorrectionType: UITextAutocorrectionType = .default
            var spellCheckingType: UITextAutocorrectionType = .default
            var smartQuotesType: UITextAutocorrectionType = .default
            var smartDashesType: UITextAutocorrectionType = .default
            var smartInsertDeleteType: UITextAutocorrectionType = .default
            var enablesReturnKeyAutomatically: Bool = false
            var textContentType: Any?
            var passwordRules: Any?
        }
        """

    private static let field = """
        protocol UITextFieldDelegate: NSObjectProtocol {}

        class UITextField: UIControl, _Lettered {
            enum BorderStyle: Int { case none, line, bezel, roundedRect }
            enum ViewMode: Int { case never, whileEditing, unlessEditing, always }
            static let textDidChangeNotification = Notification.Name("UITextFieldTextDidChangeNotification")
            static let textDidBeginEditingNotification = Notification.Name("UITextFieldTextDidBeginEditingNotification")
            static let textDidEndEditingNotification = Notification.Name("UITextFieldTextDidEndEditingNotification")

            var text: String? {
                get { _string("text") ?? "" }
                set { _set("text", newValue) }
            }
            var attributedText: NSAttributedString? {
                get { _attributedString("text") }
                set { _set("text", newValue) }
            }
            var placeholder: String? {
                get { _string("placeholder") }
                set { _set("placeholder", newValue) }
            }
            var attributedPlaceholder: NSAttributedString? {
                get { _attributedString("placeholder") }
                set { _set("placeholder", newValue) }
            }
            var font: UIFont? = .systemFont(ofSize: 17)
            var textColor: UIColor? = .label
            var textAlignment: NSTextAlignment = .natural
            var borderStyle: BorderStyle = .none
            var isSecureTextEntry: Bool = false
            var clearButtonMode: ViewMode = .never
            var leftViewMode: ViewMode = .never
            var rightViewMode: ViewMode = .never
            var leftView: UIView? { didSet { _showSides() } }
            var rightView: UIView? { didSet { _showSides() } }
            private func _showSides() {
                _items = [leftView?._placed(in: "leftView"), rightView?._placed(in: "rightView")].compactMap { $0 }
            }

            var delegate: (any UITextFieldDelegate)?
            var adjustsFontForContentSizeCategory: Bool = false
            var adjustsFontSizeToFitWidth: Bool = false
            var minimumFontSize: Double = 0
            var clearsOnBeginEditing: Bool = false
            var defaultTextAttributes: [NSAttributedString.Key: Any] = [:]
            var isEditing: Bool = false
            var hasText: Bool { text?.isEmpty == false }
            func textRect(forBounds bounds: CGRect) -> CGRect { bounds }
            func editingRect(forBounds bounds: CGRect) -> CGRect { bounds }
            func placeholderRect(forBounds bounds: CGRect) -> CGRect { bounds }
            override var _emptyText: String? { hasText || placeholder != nil ? nil : "placeholder" }
            func _showSample(_ sample: String) { placeholder = sample }
            override func _update() {
                super._update()
                guard _overrides("textRect", in: self) else { return }
                let room = CGRect(x: 0, y: 0, width: 1000, height: 1000)
                let rect = textRect(forBounds: room)
                _setTextInsets(
                    UIEdgeInsets(
                        top: rect.minY, left: rect.minX, bottom: room.maxY - rect.maxY, right: room.maxX - rect.maxX))
            }
            func selectAll(_ sender: Any?) {}

            func _change(_ new: String) {
                if !isEditing {
                    guard _send("textFieldShouldBeginEditing(_:)", to: delegate, self) ?? true else { return }
                    isEditing = true
                    sendActions(for: .editingDidBegin)
                    _send("textFieldDidBeginEditing(_:)", to: delegate, self)
                }
                let question = "textField(_:shouldChangeCharactersIn:replacementString:)"
                guard _TextInput._allows(new, replacing: text, in: self, asking: delegate, by: question) else { return }
                _set("text", new)
                sendActions(for: .editingChanged)
                _send("textFieldDidChangeSelection(_:)", to: delegate, self)
                NotificationCenter.default.post(name: Self.textDidChangeNotification, object: self)
            }
            override func _submit() {
                guard _send("textFieldShouldReturn(_:)", to: delegate, self) ?? true else { return }
                isEditing = false
                sendActions(for: [.editingDidEndOnExit, .primaryActionTriggered, .editingDidEnd])
                _send("textFieldDidEndEditing(_:)", to: delegate, self)
            }
        }

        extension UIView {
            // As an item of another view, which keeps it at the size of its frame if it has been given one.
            func _placed(in slot: String?) -> UIView {
                let size = _isPlacedByFrame ? frame.size : .zero
                _place(in: slot, width: size.width > 0 ? size.width : nil, height: size.height > 0 ? size.height : nil)
                return self
            }
        }
        """

    private static let view = """
        protocol UITextViewDelegate: UIScrollViewDelegate {}

        class NSTextContainer: NSObject {
            var _view: UITextView?
            var lineFragmentPadding: Double = 5 {
                didSet { _view?._set("textContainer.lineFragmentPadding", lineFragmentPadding) }
            }
            var maximumNumberOfLines: Int = 0 {
                didSet { _view?._set("textContainer.maximumNumberOfLines", maximumNumberOfLines) }
            }
            var lineBreakMode: NSLineBreakMode = .byWordWrapping {
                didSet { _view?._set("textContainer.lineBreakMode", lineBreakMode) }
            }
            var widthTracksTextView: Bool = true
            var heightTracksTextView: Bool = false
        }

        class UITextView: UIScrollView, _Lettered {
            static let textDidChangeNotification = Notification.Name("UITextViewTextDidChangeNotification")

            init(frame: CGRect, textContainer: NSTextContainer?) { super.init(frame: frame) }
            convenience init(frame: CGRect) { self.init(frame: frame, textContainer: nil) }

            var text: String! {
                get { _string("text") ?? "" }
                set { _setText(newValue) }
            }
            var attributedText: NSAttributedString! {
                get { _attributedString("text") ?? NSAttributedString() }
                set { _setText(newValue) }
            }
            var font: UIFont?
            var textColor: UIColor?
            var textAlignment: NSTextAlignment = .natural
            var textContainerInset: UIEdgeInsets = UIEdgeInsets(top: 8, bottom: 8)
            var isEditable: Bool = true
            lazy var textContainer: NSTextContainer = {
                let container = NSTextContainer()
                container._view = self
                return container
            }()
            // One that does not scroll is as large as its text.
            override var isScrollEnabled: Bool {
                didSet { if !isScrollEnabled { setContentCompressionResistancePriority(.defaultHigh, for: .vertical) } }
            }
            override var intrinsicContentSize: CGSize {
                isScrollEnabled
                    ? CGSize(width: -1, height: -1)
                    : _contentSize(within: bounds.width > 0 ? bounds.width : nil) ?? .zero
            }

            var isSelectable: Bool = true
            var adjustsFontForContentSizeCategory: Bool = false
            var dataDetectorTypes: Any?
            var selectedRange: NSRange = NSRange(location: 0, length: 0)
            var linkTextAttributes: [NSAttributedString.Key: Any]! = [:]
            var typingAttributes: [NSAttributedString.Key: Any] = [:]
            var hasText: Bool { !text.isEmpty }
            func scrollRangeToVisible(_ range: NSRange) {}

            func _change(_ new: String) {
                guard
                    _TextInput._allows(
                        new, replacing: text, in: self, asking: delegate,
                        by: "textView(_:shouldChangeTextIn:replacementText:)")
                else { return }
                _set("text", new)
                _send("textViewDidChange(_:)", to: delegate, self)
                NotificationCenter.default.post(name: Self.textDidChangeNotification, object: self)
            }
        }
        """
}
