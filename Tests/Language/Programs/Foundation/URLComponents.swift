// URLComponents builds and reads queries, with their percent encoding.
import Foundation

var components = URLComponents()
components.scheme = "https"
components.host = "example.com"
components.path = "/search results"
components.queryItems = [URLQueryItem(name: "q", value: "tea & café"), .init(name: "all", value: nil)]
components.queryItems?.append(URLQueryItem(name: "page", value: "2"))
print(components.url?.absoluteString ?? "invalid")
print(components.query ?? "", components.percentEncodedPath)
let link = URL(string: "app://open/item?id=7&title=A%20B&empty=")!
if var parsed = URLComponents(url: link, resolvingAgainstBaseURL: false) {
    print(parsed.queryItems?.map(\.value) ?? [], parsed.queryItems?.first { $0.name == "id" }?.value ?? "")
    parsed.queryItems = nil
    parsed.fragment = "end"
    print(parsed.string ?? "")
}
print(
    "a b/é?".addingPercentEncoding(withAllowedCharacters: .urlPathAllowed) ?? "", "a%2Fb".removingPercentEncoding ?? "")
