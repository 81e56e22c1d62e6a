// Any error can be seen as an NSError, and Foundation's own errors have codes.
import Foundation

enum Failure: Error { case first, second }
struct Coded: CustomNSError {
    static var errorDomain: String { "coded" }
    var errorCode: Int { 7 }
}
struct Explained: LocalizedError {
    let reason: String
    var errorDescription: String? { reason }
}
print((Failure.second as NSError).code, (Coded() as NSError).domain, (Coded() as NSError).code)
func describe(_ error: Error) -> String {
    switch error {
    case let error as URLError where error.code == .timedOut: "timed out"
    case URLError.notConnectedToInternet: "offline"
    case is Failure: "failure"
    default: error.localizedDescription
    }
}
print([URLError(.timedOut), URLError(.notConnectedToInternet), Failure.first, Explained(reason: "why")].map(describe))
print(URLError(.badURL).errorCode, URLError.Code.cancelled.rawValue)
