#include <regex>

bool isAddress(const std::string& text) { return std::regex_match(text, std::regex(R"(\w+@\w+\.\w+)")); }
