// Links are taken apart, matched and built.
import Foundation

extension URL {
    var parameters: [String: String] {
        let items = URLComponents(url: self, resolvingAgainstBaseURL: true)?.queryItems ?? []
        return Dictionary(uniqueKeysWithValues: items.map { ($0.name, $0.value ?? "") })
    }
    init(staticString: StaticString) { self.init(string: "\(staticString)")! }
    static let home = URL(staticString: "https://www.example.com")
}
extension URL: @retroactive ExpressibleByStringLiteral {
    public init(stringLiteral value: String) { self.init(string: value)! }
}
let link: URL = "shop://product/42/reviews?sort=new&q=caf%C3%A9"
switch (link.host, link.pathComponents.dropFirst().first.flatMap(Int.init)) {
case ("product", let id?): print("product", id, link.parameters.sorted { $0.key < $1.key }.map(\.value))
default: print("unknown")
}
var url = URL.home
url.append(path: "a")
url.appendPathComponent("b", isDirectory: true)
print(url, url.host?.replacingOccurrences(of: "www.", with: "") ?? "", url.hasDirectoryPath, Set([url, url]).count)
print(URL(string: "mailto:a@b.c")?.scheme ?? "", URL(string: "https://a.b/c d")?.absoluteString ?? "nil")
print(
    "a&b=c d".addingPercentEncoding(withAllowedCharacters: .urlQueryAllowed)!,
    URL(filePath: "/a/b.txt").deletingPathExtension().path())
