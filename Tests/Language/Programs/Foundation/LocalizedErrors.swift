// An error's localised description comes from LocalizedError or from an NSError's user info.
import Foundation

enum UploadError: LocalizedError {
    case tooLarge(megabytes: Int)
    var errorDescription: String? {
        switch self {
        case .tooLarge(let megabytes): "The file is \(megabytes) MB too large."
        }
    }
    var recoverySuggestion: String? { "Choose another." }
}
let errors: [Error] = [
    UploadError.tooLarge(megabytes: 3),
    NSError(domain: "sync", code: 42, userInfo: [NSLocalizedDescriptionKey: "Sync failed."]),
]
for error in errors { print(error.localizedDescription) }
if let described = errors[0] as? LocalizedError {
    print(described.recoverySuggestion as Any, described.failureReason as Any)
}
do {
    throw errors[1]
} catch let error as NSError {
    print(error.domain, error.code)
}
print(NSLocalizedString("A key with no table", comment: "It stands for itself."))
