// Errors describe themselves, and wrap one another.
import Foundation

enum LoadError: LocalizedError, Equatable {
    case missing(name: String)
    case decoding(String)
    var errorDescription: String? {
        switch self {
        case .missing(let name): String(format: NSLocalizedString("No file called %@", comment: ""), name)
        case .decoding(let key): "Bad \(key)"
        }
    }
}
extension String: @retroactive Error {}
struct Config: Decodable {
    let port: Int
    let hosts: [String]
}
func load(_ json: String?) throws -> Config {
    guard let json else { throw LoadError.missing(name: "config") }
    do {
        return try JSONDecoder().decode(Config.self, from: Data(json.utf8))
    } catch let error as DecodingError {
        switch error {
        case .keyNotFound(let key, _): throw LoadError.decoding(key.stringValue)
        case .typeMismatch(_, let context), .valueNotFound(_, let context):
            throw LoadError.decoding(context.codingPath.map(\.stringValue).joined(separator: "."))
        default: throw "corrupt"
        }
    }
}
for json in [nil, "{}", #"{"port": 1, "hosts": ["a", 2]}"#, "]", #"{"port": 80, "hosts": []}"#] {
    do { print(try load(json).port) } catch let text as String { print(text) } catch {
        print(error.localizedDescription)
    }
}
let wrapped = NSError(
    domain: "app", code: -1, userInfo: [NSUnderlyingErrorKey: LoadError.decoding("x"), "retry": true])
print(
    wrapped.userInfo[NSUnderlyingErrorKey] as? LoadError == .decoding("x"), wrapped.userInfo["retry"] as? Bool ?? false,
    wrapped.code)
