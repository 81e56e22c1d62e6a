// Formats round as C does, and take every kind of number.
import Foundation

print(String(format: "%.2f %.1f %.1f %.3f", 2.675, 0.15, 0.25, -0.0004))
print(String(format: "%05.1f|%-8.2f|%+.1f|% d|%3d%%", 3.14159, 2.5, 1.0, 7, 50))
print(String(format: "%f %f", Double.infinity, Double.nan), String(format: "%.0f%%", 99.5))
print(
    String(format: "%02lX%02lX", lround(0.5 * 255), 15), String(format: "%08x", UInt32(255)), String(format: "%c", 65))
print(String(format: "%lld %llu %i %u", Int64.min, UInt64.max, Int32(-4), UInt8(9)))
print(String(format: "%d", 1_234_567), String(format: "%.2f", 1_234_567.891), String(format: "%@ and %@", "é", "😀"))
print(String(format: "%02x", Int8(-1)), String(format: "%02hhx", UInt8(171)), String(format: "plain"))
