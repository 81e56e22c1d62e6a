// The library's own types each have their form in JSON.
import Foundation

enum Level: Int, Codable { case low = 1, high }
struct Options: OptionSet, Codable { let rawValue: Int }
struct Record: Codable {
    let kind = "fixed"
    var id: UUID
    var size: CGSize
    var frame: CGRect
    var price: Decimal
    var big: Int64
    var ratio: Float
    var byNumber: [Int: String]
    var byLevel: [Level: Bool]
    var labels: Set<String>
    var span: ClosedRange<Int>
    var options: Options
    var holes: [Int?]
}
let record = Record(
    id: UUID(uuidString: "E621E1F8-C36C-495A-93FC-0C247A3E6E5F")!, size: CGSize(width: 1, height: 2.5),
    frame: CGRect(x: 1, y: 2, width: 3, height: 4), price: 9.75, big: 9_007_199_254_740_993, ratio: 0.1,
    byNumber: [2: "b"], byLevel: [.high: true], labels: ["x"], span: 1...3, options: Options(rawValue: 5),
    holes: [1, nil])
let encoder = JSONEncoder()
encoder.outputFormatting = .sortedKeys
let data = try encoder.encode(record)
print(String(decoding: data, as: UTF8.self))
let copy = try JSONDecoder().decode(Record.self, from: data)
print(copy.id, copy.size.height, copy.frame.maxY, copy.price, copy.big, copy.ratio, copy.byNumber, copy.labels)
print(copy.byLevel[.high] as Any, copy.span, copy.options.rawValue, copy.holes, copy.kind)
print(
    (try? JSONEncoder().encode(Double.nan)) == nil,
    (try? JSONDecoder().decode(UInt8.self, from: Data("300".utf8))) == nil)
