// Byte counts are shown in decimal units for files, and in binary units for memory.
import Foundation

let english = Locale(identifier: "en_US")
let sizes: [Int64] = [0, 500, 2048, 1_500_000, 3_221_225_472]
print(sizes.map { $0.formatted(.byteCount(style: .file).locale(english)) })
print(sizes.map { $0.formatted(.byteCount(style: .memory).locale(english)) })
print(Int64(0).formatted(.byteCount(style: .file, spellsOutZero: false).locale(english)))
print(Int64(5_000_000).formatted(.byteCount(style: .file, allowedUnits: .kb).locale(english)))
// This formatter has no locale to set, so these counts need no separator.
print(ByteCountFormatter.string(fromByteCount: 12_000, countStyle: .file))
let formatter = ByteCountFormatter()
formatter.allowedUnits = [.useKB]
formatter.countStyle = .binary
print(formatter.string(fromByteCount: 512 * 1024))
