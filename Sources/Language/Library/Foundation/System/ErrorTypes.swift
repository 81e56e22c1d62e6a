import StoryboxEvaluator

/// `LocalizedError`, `NSError`, and the errors that a preview's sample data most often holds.
enum ErrorTypes: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("extension Error", source: error),
            NativeDeclaration(
                "protocol LocalizedError: Error",
                source: """
                    var errorDescription: String? { nil }
                    var failureReason: String? { nil }
                    var recoverySuggestion: String? { nil }
                    var helpAnchor: String? { nil }
                    """),
            NativeDeclaration(
                "protocol CustomNSError: Error",
                source: """
                    static var errorDomain: String { String(reflecting: self) }
                    var errorCode: Int { caseNumber }
                    var errorUserInfo: [String: Any] { [:] }
                    """),
            NativeDeclaration("class NSError: NSObject, Error", source: object),
            NativeDeclaration("extension Error") {
                [
                    NativeMember("private var caseNumber: Int") { call in
                        if case .enumCase(let value) = call.receiver { .int(value.caseIndex) } else { .int(1) }
                    }
                ]
            },
            codedError("URLError", domain: "NSURLErrorDomain", codes: urlCodes),
            codedError("CocoaError", domain: "NSCocoaErrorDomain", codes: cocoaCodes),
        ]
    }

    static var globals: [NativeMember] {
        let keys = [
            "NSLocalizedDescriptionKey": "NSLocalizedDescription", "NSUnderlyingErrorKey": "NSUnderlyingError",
            "NSLocalizedFailureReasonErrorKey": "NSLocalizedFailureReason", "NSURLErrorDomain": "NSURLErrorDomain",
            "NSLocalizedRecoverySuggestionErrorKey": "NSLocalizedRecoverySuggestion",
            "NSCocoaErrorDomain": "NSCocoaErrorDomain",
        ]
        return keys.map { name, text in NativeMember("var \(name): String") { _ in .string(text) } }
    }

    private static var urlCodes: KeyValuePairs<String, Int> {
        [
            "unknown": -1, "cancelled": -999, "badURL": -1000, "timedOut": -1001, "unsupportedURL": -1002,
            "cannotFindHost": -1003, "cannotConnectToHost": -1004, "networkConnectionLost": -1005,
            "resourceUnavailable": -1008, "notConnectedToInternet": -1009, "badServerResponse": -1011,
            "userAuthenticationRequired": -1013, "cannotDecodeContentData": -1016, "cannotParseResponse": -1017,
            "fileDoesNotExist": -1100, "secureConnectionFailed": -1200,
        ]
    }

    private static var cocoaCodes: KeyValuePairs<String, Int> {
        [
            "fileNoSuchFile": 4, "fileReadUnknown": 256, "fileReadCorruptFile": 259, "fileReadNoSuchFile": 260,
            "fileWriteUnknown": 512, "formatting": 2048, "userCancelled": 3072, "featureUnsupported": 3328,
            "propertyListReadCorrupt": 3840, "coderInvalidValue": 4866,
        ]
    }

    private static func codedError(_ name: String, domain: String, codes: KeyValuePairs<String, Int>)
        -> NativeDeclaration
    {
        NativeDeclaration(
            "struct \(name): CustomNSError, Hashable",
            source: """
                struct Code: Hashable {
                    let rawValue: Int
                    \(codes.map { "static var \($0): Code { Code(rawValue: \($1)) }" }.joined(separator: "\n"))
                    static func ~= (code: Code, error: any Error) -> Bool { (error as? \(name))?.code == code }
                }
                \(codes.map { "static var \($0.key): Code { .\($0.key) }" }.joined(separator: "\n"))

                let code: Code
                let userInfo: [String: Any]

                init(_ code: Code, userInfo: [String: Any] = [:]) {
                    self.code = code
                    self.userInfo = userInfo
                }
                static var errorDomain: String { "\(domain)" }
                var errorCode: Int { code.rawValue }
                var errorUserInfo: [String: Any] { userInfo }
                """)
    }

    private static let error = """
        var localizedDescription: String { (NSError(bridging: self)?.localizedDescription)! }
        """

    private static let object = #"""
        let domain: String
        let code: Int
        let userInfo: [String: Any]

        init(domain: String = "", code: Int = 0, userInfo: [String: Any]? = nil) {
            self.domain = domain
            self.code = code
            self.userInfo = userInfo ?? [:]
        }
        convenience init?(bridging value: Any) {
            guard let error = value as? Error else { return nil }
            let custom = error as? CustomNSError
            let described = error as? LocalizedError
            var info = custom?.errorUserInfo ?? [:]
            if let text = described?.errorDescription { info[NSLocalizedDescriptionKey] = text }
            if let text = described?.failureReason { info[NSLocalizedFailureReasonErrorKey] = text }
            if let text = described?.recoverySuggestion { info[NSLocalizedRecoverySuggestionErrorKey] = text }
            let domain = custom == nil ? String(reflecting: type(of: error)) : type(of: error).errorDomain
            self.init(domain: domain, code: custom?.errorCode ?? error.caseNumber, userInfo: info)
        }

        var localizedFailureReason: String? { userInfo[NSLocalizedFailureReasonErrorKey] as? String }
        var localizedRecoverySuggestion: String? { userInfo[NSLocalizedRecoverySuggestionErrorKey] as? String }
        var localizedDescription: String {
            userInfo[NSLocalizedDescriptionKey] as? String
                ?? "The operation couldn’t be completed. " + (localizedFailureReason ?? "(\(domain) error \(code).)")
        }
        var description: String {
            "Error Domain=\(domain) Code=\(code) \"\(userInfo[NSLocalizedDescriptionKey] ?? "(null)")\""
        }
        """#
}
