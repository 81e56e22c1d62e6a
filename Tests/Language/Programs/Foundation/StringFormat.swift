// String(format:) pads, rounds and reorders its arguments as printf does.
import Foundation

print(String(format: "%d items, %ld bytes, 100%%", 3, 5_000_000_000))
print(String(format: "%02d:%02d|%5d|%-5d|%+d", 7, 5, 42, 42, 42))
print(String(format: "%.2f %.0f %.0f %6.1f %f", 3.14159, 2.5, 3.5, 9.99, 1.0))
print(String(format: "%g %g %e", 0.5, 100.0, 12345.678))
print(String(format: "#%02X%02X%02x %o", 255, 8, 171, 8))
print(String(format: "%@ has %d", "Ada", 2), String(format: "%2$@, %1$@", "first", "second"))
let width: CGFloat = 12.345
let level: Float = 0.5
print(String(format: "%.1f pt %.2f", width, level))
let arguments: [CVarArg] = ["a", 1]
print(String(format: "%@-%d", arguments: arguments))
print(String(format: "%.2f", locale: Locale(identifier: "de_DE"), 12.5))
